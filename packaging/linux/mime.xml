<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tressette">
    <comment>Tressette match</comment>
    <comment xml:lang="it">Partita di Tressette</comment>
    <comment xml:lang="nb">Tressette-parti</comment>
    <comment xml:lang="hr">Partija trešete</comment>
    <sub-class-of type="application/json"/>
    <icon name="tressette"/>
    <glob pattern="*.tressette"/>
  </mime-type>
</mime-info>
