<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hr" sourcelanguage="en">
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>Po&amp;gledaj u:</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>&amp;Vrsta datoteke:</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Alias</source>
      <translation>Alias</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>Pogon</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Datoteka</translation>
    </message>
    <message>
      <source>File Folder</source>
      <translation>Mapa s datotekama</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <source>Shortcut</source>
      <translation>Prečac</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Nepoznato</translation>
    </message>
  </context>
  <context>
    <name>QShortcut</name>
    <message>
      <source>Home</source>
      <translation>Home</translation>
    </message>
    <message>
      <source>End</source>
      <translation>End</translation>
    </message>
  </context>
</TS>
