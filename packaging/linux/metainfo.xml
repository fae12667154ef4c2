<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Tressette</name>
  <summary>Play Tressette and Traversone against the computer</summary>
  <summary xml:lang="it">Gioca a Tressette e a Traversone contro il computer</summary>
  <summary xml:lang="nb">Spill tressette og traversone mot datamaskinen</summary>
  <summary xml:lang="hr">Igraj trešetu i ko manje protiv računala</summary>
  <description>
    <p>The Italian trick-taking game, for four in partnerships or for two, and its reverse, Traversone. The computer plays at four levels and never sees a hidden card. The game never uses the network.</p>
    <p xml:lang="it">Il classico gioco di prese, in quattro a coppie o in due, e il suo rovescio, il Traversone. Il computer gioca a quattro livelli e non vede mai le carte coperte. Il gioco non usa mai la rete.</p>
    <p xml:lang="nb">Det italienske stikkspillet, for fire i par eller for to, og den omvendte varianten traversone. Datamaskinen spiller på fire nivåer og ser aldri skjulte kort. Spillet bruker aldri nettet.</p>
    <p xml:lang="hr">Trešeta, talijanska i dalmatinska, u parovima ili u dvoje, i njezina obrnuta inačica, ko manje. Računalo igra na četiri razine i nikad ne vidi skrivenu kartu. Igra se nikad ne spaja na mrežu.</p>
  </description>
  <developer_name>$publisher</developer_name>
  <url type="homepage">$home_page</url>
  <launchable type="desktop-id">tressette.desktop</launchable>
  <provides>
    <binary>tressette</binary>
    <mediatype>application/x-tressette</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
