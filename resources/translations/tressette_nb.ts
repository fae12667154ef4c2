<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb" sourcelanguage="en">
  <context>
    <name>tressette</name>
    <message>
      <source>"{found}" is not allowed here; the rules impose "{expected}"</source>
      <translation>"{found}" er ikke tillatt her; reglene krever "{expected}"</translation>
    </message>
    <message>
      <source>&amp;About Tressette</source>
      <translation>&amp;Om Tressette</translation>
    </message>
    <message>
      <source>&amp;Accusi</source>
      <translation>&amp;Meldinger</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Tilbake</translation>
    </message>
    <message>
      <source>&amp;Club</source>
      <translation>&amp;Klubb</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Fil</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Fullskjerm</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Spill</translation>
    </message>
    <message>
      <source>&amp;Game Log</source>
      <translation>Spillo&amp;gg</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hjelp</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Hint</translation>
    </message>
    <message>
      <source>&amp;Import Deck…</source>
      <translation>Importer &amp;kortstokk…</translation>
    </message>
    <message>
      <source>&amp;Key to the Table</source>
      <translation>&amp;Tegnforklaring</translation>
    </message>
    <message>
      <source>&amp;Last Trick</source>
      <translation>Forrige &amp;stikk</translation>
    </message>
    <message>
      <source>&amp;Learn to Play…</source>
      <translation>&amp;Lær å spille…</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation>&amp;Lyd av</translation>
    </message>
    <message>
      <source>&amp;New Match…</source>
      <translation>&amp;Nytt parti…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Åpne…</translation>
    </message>
    <message>
      <source>&amp;Preferences…</source>
      <translation>&amp;Innstillinger…</translation>
    </message>
    <message>
      <source>&amp;Puzzles…</source>
      <translation>&amp;Oppgaver…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Avslutt</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Gjør &amp;om</translation>
    </message>
    <message>
      <source>&amp;Rules and Keys</source>
      <translation>&amp;Regler og taster</translation>
    </message>
    <message>
      <source>&amp;Score Sheet</source>
      <translation>&amp;Regnskap</translation>
    </message>
    <message>
      <source>&amp;Tournament…</source>
      <translation>&amp;Turnering…</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Angre</translation>
    </message>
    <message>
      <source>&amp;Unfinished Matches…</source>
      <translation>Uferdige par&amp;tier…</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Vis</translation>
    </message>
    <message>
      <source>&amp;Where Are the Cards?</source>
      <translation>H&amp;vor sitter kortene?</translation>
    </message>
    <message>
      <source>&amp;Your Rating…</source>
      <translation>&amp;Ratingen din…</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>Nr. 1</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>Nr. 2</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>Nr. 3</translation>
    </message>
    <message>
      <source>3s, 2s and courts, ⅓ each</source>
      <translation>3, 2 og bildekort, ⅓ hver</translation>
    </message>
    <message>
      <source>4th</source>
      <translation>Nr. 4</translation>
    </message>
    <message>
      <source>5th</source>
      <translation>Nr. 5</translation>
    </message>
    <message>
      <source>6th</source>
      <translation>Nr. 6</translation>
    </message>
    <message>
      <source>7th</source>
      <translation>Nr. 7</translation>
    </message>
    <message>
      <source>8th</source>
      <translation>Nr. 8</translation>
    </message>
    <message>
      <source>A 3 or a 2 is worth only a third. Its real work is to catch an ace. While the ace is out, let a cheap trick go and keep the card that beats it. But when the ace has no guard left, play from the top and it must fall.</source>
      <translation>En treer eller toer er bare verdt en tredel. Den egentlige jobben er å fange et ess. Mens esset er ute, lar du et billig stikk gå og beholder kortet som slår det. Men når esset står ugardert, spiller du fra toppen, og det må falle.</translation>
    </message>
    <message>
      <source>A Lower Card…</source>
      <translation>Et lavere kort…</translation>
    </message>
    <message>
      <source>A baton would have run into the ace, and the rest of the suit behind it. A low sword risks nothing, and lets your partner in.</source>
      <translation>En stav ville løpt rett i esset, og resten av fargen bak det. Et lavt sverd risikerer ingenting, og slipper makker inn.</translation>
    </message>
    <message>
      <source>A blank is led, and you are second. The 2 of swords could lose to the 3, or win nothing but blanks. So a low sword goes.</source>
      <translation>Et småkort er spilt ut, og du er nummer to. Toeren i sverd kan tape for treeren, eller bare vinne småkort. Så du legger et lavt sverd.</translation>
    </message>
    <message>
      <source>A busso asks for the best card, so the 3 or the 2 may well come next. Your ace can wait for a safer moment.</source>
      <translation>Busso ber om beste kort, så treeren eller toeren kan godt komme nå. Esset ditt kan vente på et tryggere øyeblikk.</translation>
    </message>
    <message>
      <source>A busso asks for two things, and you have done only the first.</source>
      <translation>Busso ber om to ting, og du har bare gjort den første.</translation>
    </message>
    <message>
      <source>A busso asks for your best card. Anything lower would have let the last player’s ace win.</source>
      <translation>Busso ber om ditt beste kort. Med noe lavere ville sistemanns ess vunnet.</translation>
    </message>
    <message>
      <source>A cappotto wins the match</source>
      <translation>Cappotto vinner partiet</translation>
    </message>
    <message>
      <source>A card loses only if somebody holds a higher one of its suit.</source>
      <translation>Et kort taper bare hvis noen har et høyere i samme farge.</translation>
    </message>
    <message>
      <source>A card that matters to the advice</source>
      <translation>Et kort som betyr noe for rådet</translation>
    </message>
    <message>
      <source>A chiamare</source>
      <translation>A chiamare</translation>
    </message>
    <message>
      <source>A court card is worth a third. Give a blank instead.</source>
      <translation>Et bildekort er verdt en tredjedel. Gi heller et småkort.</translation>
    </message>
    <message>
      <source>A cup is allowed, and you will play one in a moment. First try the marked card: no harm will come of it.</source>
      <translation>Et beger er lov, og du skal straks spille ett. Prøv først det markerte kortet: det skjer ikke noe galt.</translation>
    </message>
    <message>
      <source>A deal number is a whole number of at most {digits} digits.</source>
      <translation>Et givnummer er et heltall med høyst {digits} sifre.</translation>
    </message>
    <message>
      <source>A deal that you set up is kept here until you delete it.</source>
      <translation>En giv du setter opp, ligger her til du sletter den.</translation>
    </message>
    <message>
      <source>A deck needs forty frames, and this grid has {count}. Add rows or columns.</source>
      <translation>En kortstokk trenger førti ruter, og dette rutenettet har {count}. Legg til rader eller kolonner.</translation>
    </message>
    <message>
      <source>A finished trick stays for</source>
      <translation>Et ferdig stikk ligger i</translation>
    </message>
    <message>
      <source>A first discard rejects that suit. Do not lead what your partner throws; lead what the opponents throw.</source>
      <translation>Første avkast er et nei til fargen. Ikke spill ut det makker kaster; spill ut det motstanderne kaster.</translation>
    </message>
    <message>
      <source>A first discard says “not this suit”. Two in one suit ask for it: low then high on your own side’s tricks, high then low on the opponents’. When you have nothing good to lead, go where your partner may be strong, never where an opponent knocked, and risk as little as you can.</source>
      <translation>Første avkast sier «ikke denne fargen». To i samme farge ber om den: lavt så høyt på lagets egne stikk, høyt så lavt på motstandernes. Har du ikke noe godt utspill, går du dit makker kan være sterk, aldri dit en motstander sa busso, og risikerer minst mulig.</translation>
    </message>
    <message>
      <source>A folder or a zip with a picture for each card,
or one picture with all the cards in rows.</source>
      <translation>En mappe eller en zip-fil med ett bilde for hvert kort,
eller ett bilde med alle kortene i rader.</translation>
    </message>
    <message>
      <source>A game for two. Each of you picks two of four packets as a hand. The rest lie on the table with the top card up, to be played from there or plucked into the hand.</source>
      <translation>Et spill for to. Hver velger to av sine fire bunker som hånd. Resten ligger på bordet med øverste kort åpent, og spilles derfra eller plukkes opp på hånden.</translation>
    </message>
    <message>
      <source>A good start. Take 6 points, and each opponent pays you 1. Fall short, and you pay 1 to each. Try to keep a winner for the last trick, which brings a point and the monte.</source>
      <translation>En god start. Tar du 6 poeng, betaler hver motstander deg 1. Ellers betaler du 1 til hver. Prøv å spare en vinner til siste stikk, som gir ett poeng og monten.</translation>
    </message>
    <message>
      <source>A grid can have {limit} frames at most, and this one has {count}.</source>
      <translation>Et rutenett kan ha høyst {limit} ruter, og dette har {count}.</translation>
    </message>
    <message>
      <source>A hand under one point may be thrown in</source>
      <translation>Under ett poeng på hånden gir rett til omgiv</translation>
    </message>
    <message>
      <source>A higher card may take it.</source>
      <translation>Et høyere kort kan ta det.</translation>
    </message>
    <message>
      <source>A higher coin, but not one of your winners: the 6.</source>
      <translation>Kast en høyere mynt, men ikke en som kan ta stikk: sekseren.</translation>
    </message>
    <message>
      <source>A later player may well beat {best}, so be rid of it now. Keep {other} to duck later.</source>
      <translation>En senere spiller kan godt slå {best}, så kvitt deg med kortet nå. Spar {other} til å dukke senere.</translation>
    </message>
    <message>
      <source>A likely deal</source>
      <translation>En sannsynlig giv</translation>
    </message>
    <message>
      <source>A lone card is tempting, but it opens a suit for the opponents. You have six swords with the 2 and the ace: knock with the 2, which either wins or draws the 3.</source>
      <translation>Et enslig kort frister, men åpner en farge for motstanderne. Du har seks sverd med toeren og esset: si busso med toeren, som enten vinner eller trekker ut treeren.</translation>
    </message>
    <message>
      <source>A match that you leave for another is kept here until you finish it.</source>
      <translation>Et parti du forlater for et annet, ligger her til du spiller det ferdig.</translation>
    </message>
    <message>
      <source>A monte!</source>
      <translation>A monte!</translation>
    </message>
    <message>
      <source>A new deal. Cards speak too, when you cannot follow suit. Your first discard tells your partner not to lead that suit. But two low cards of one suit, in the right order, ask for it.</source>
      <translation>Ny giv. Kortene snakker også, når du ikke kan følge farge. Første avkast ber makker la være å spille ut fargen. Men to småkort i samme farge, i riktig rekkefølge, ber om den.</translation>
    </message>
    <message>
      <source>A numbered deal</source>
      <translation>Nummerert giv</translation>
    </message>
    <message>
      <source>A packet with an ace, 2 or 3 on top can stay on the table, since you will pluck that card anyway. Play from your packets early, to free the cards beneath. Look at your opponent’s tops before you lead.</source>
      <translation>En bunke med ess, toer eller treer øverst kan bli liggende, for det kortet plukker du uansett. Spill tidlig fra bunkene, så kortene under blir fri. Se på motstanderens øverste kort før du spiller ut.</translation>
    </message>
    <message>
      <source>A partner who knocks has a long suit, and your job is to help it run. Give your best card. If it wins, take any sure winners and lead the suit back, and do so again whenever you get in. Never be left with one high card that blocks it.</source>
      <translation>En makker som sier busso, har en lang farge, og din jobb er å hjelpe den fram. Legg ditt beste kort. Vinner det, tar du sikre stikk og spiller fargen tilbake, og det gjør du hver gang du kommer inn. Bli aldri sittende med ett høyt kort som blokkerer den.</translation>
    </message>
    <message>
      <source>A picture could not be converted. Nothing was changed.</source>
      <translation>Et bilde kunne ikke konverteres. Ingenting ble endret.</translation>
    </message>
    <message>
      <source>A player is out at</source>
      <translation>En spiller er ute på</translation>
    </message>
    <message>
      <source>A player who has 51 at the end of a deal is out. The match ends there, and the lowest total wins. Equal lowest totals share the win.</source>
      <translation>Den som har 51 etter en giv, er ute. Da er partiet slutt, og laveste sum vinner. Ved lik sum deles seieren.</translation>
    </message>
    <message>
      <source>A player who scores all 21 points of a deal has made a sola, and does not add them. Instead, each of the others gets 21.</source>
      <translation>Den som tar alle 21 poengene i en giv, har tatt en sola og fører dem ikke. I stedet får hver av de andre 21.</translation>
    </message>
    <message>
      <source>A player who takes a trick wins at once if, after both have drawn, their total, accusi and whole points taken reach the target. Nobody scores the last trick.</source>
      <translation>Den som tar et stikk, vinner straks hvis sum, meldinger og hele poeng i stikkene når målet etter at begge har trukket. Ingen får poeng for siste stikk.</translation>
    </message>
    <message>
      <source>A puzzle</source>
      <translation>En oppgave</translation>
    </message>
    <message>
      <source>A sample of the table</source>
      <translation>En prøve av bordet</translation>
    </message>
    <message>
      <source>A short lesson, labelled cards and gentle company.</source>
      <translation>En kort leksjon, merkede kort og snilt selskap.</translation>
    </message>
    <message>
      <source>A side loses its accusi unless its cards and the last trick make a whole point. This also holds when a side goes out.</source>
      <translation>Et lag mister meldingene sine hvis kortene og siste stikk ikke gir et helt poeng. Det gjelder også når et lag går ut.</translation>
    </message>
    <message>
      <source>A side that takes a trick wins at once if its total, accusi and whole points taken reach the target, even if the other side has more. Nobody scores the last trick.</source>
      <translation>Et lag som tar et stikk, vinner straks hvis sum, meldinger og hele poeng i stikkene når målet, selv om det andre laget har mer. Ingen får poeng for siste stikk.</translation>
    </message>
    <message>
      <source>A side that takes all ten tricks wins the match at once, whatever the score.</source>
      <translation>Et lag som tar alle ti stikkene, vinner partiet straks, uansett stilling.</translation>
    </message>
    <message>
      <source>A signal is no use when the others have none of the suit, when your partner is known to have none, or on the last trick.</source>
      <translation>Et signal nytter ikke når de andre er tomme i fargen, når det er kjent at makker er tom, eller i siste stikk.</translation>
    </message>
    <message>
      <source>A sola is threatened, and {other} helps it along. Play {best}.</source>
      <translation>Det truer en sola, og {other} hjelper den fram. Spill {best}.</translation>
    </message>
    <message>
      <source>A sola is threatened. Go up with {best}: one small trick can stop the sola.</source>
      <translation>Det truer en sola. Gå opp med {best}: ett lite stikk kan stoppe den.</translation>
    </message>
    <message>
      <source>A sola is threatened. Keep {other}, which can stop the sola, and play {best}.</source>
      <translation>Det truer en sola. Behold {other}, som kan stoppe den, og spill {best}.</translation>
    </message>
    <message>
      <source>A sola is threatened. Play {best}, so that {card} can take a trick and stop it.</source>
      <translation>Det truer en sola. Spill {best}, så {card} kan ta et stikk og stoppe den.</translation>
    </message>
    <message>
      <source>A suit that you lack is a way to be rid of bad cards, so empty a short suit early. Then throw what is likely to cost most. A high card with low ones beneath it can wait, since they cover it. A bare one cannot.</source>
      <translation>En farge du mangler, er en vei til å bli kvitt dårlige kort, så tøm en kort farge tidlig. Kast deretter det som trolig koster mest. Et høyt kort med lave under seg kan vente, for de dekker det. Et blankt kan ikke.</translation>
    </message>
    <message>
      <source>A sword says “not swords”, and costs nothing. A baton would have warned your partner off your best suit.</source>
      <translation>Et sverd sier «ikke sverd», og koster ingenting. En stav ville advart makker mot din beste farge.</translation>
    </message>
    <message>
      <source>A trend shows from {count} on.</source>
      <translation>Utviklingen vises når det er minst {count}.</translation>
    </message>
    <message>
      <source>A whole deal</source>
      <translation>En hel giv</translation>
    </message>
    <message>
      <source>A whole point is home, and the 3 and the 2 have no ace left to catch.</source>
      <translation>Et helt poeng er hjemme, og treeren og toeren har ikke noe ess å fange lenger.</translation>
    </message>
    <message>
      <source>About Tressette</source>
      <translation>Om Tressette</translation>
    </message>
    <message>
      <source>Accusi</source>
      <translation>Meldinger</translation>
    </message>
    <message>
      <source>Accusi +{points}</source>
      <translation>Meldt +{points}</translation>
    </message>
    <message>
      <source>Accusi are announced</source>
      <translation>Når det meldes</translation>
    </message>
    <message>
      <source>Accusi are announced for everyone when the first trick ends, and the card just played still counts. They add up, and one card may serve in two. The suits are named, so everybody learns where those cards are.</source>
      <translation>Det meldes for alle når første stikk er over, og kortet som nettopp ble spilt, teller med. Meldingene legges sammen, og ett kort kan inngå i to. Fargene nevnes, så alle får vite hvor kortene sitter.</translation>
    </message>
    <message>
      <source>Accusi count only with a point in cards</source>
      <translation>Meldinger teller bare om laget tar minst ett poeng</translation>
    </message>
    <message>
      <source>Accusi score</source>
      <translation>Meldinger gir poeng</translation>
    </message>
    <message>
      <source>Accusi…</source>
      <translation>Meldinger…</translation>
    </message>
    <message>
      <source>Ace of batons</source>
      <translation>Ess i staver</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>Ess</translation>
    </message>
    <message>
      <source>Add a point to the trick.</source>
      <translation>Legg et poeng i stikket.</translation>
    </message>
    <message>
      <source>Add {worth} to the others</source>
      <translation>Gi de andre {worth}</translation>
    </message>
    <message>
      <source>Adjust Grid…</source>
      <translation>Juster rutenettet…</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Etter</translation>
    </message>
    <message>
      <source>After each trick the winner draws a card, and then the other player does. Every card drawn is shown to both, so a good memory pays.</source>
      <translation>Etter hvert stikk trekker vinneren et kort, og så den andre. Alle kort som trekkes, vises til begge, så god hukommelse lønner seg.</translation>
    </message>
    <message>
      <source>After nine deals the highest total wins. No rule book that we found settles the number of deals, the showing of the monte in a solo, or the tripling, so these are our own choices.</source>
      <translation>Etter ni giv vinner høyeste sum. Ingen regelbok vi har funnet, avgjør antall giv, visningen av monten i solo eller tredoblingen, så dette er våre egne valg.</translation>
    </message>
    <message>
      <source>After that, each card that you draw scores every combination that it completes in your hand. So three aces score 3, and drawing the fourth while you still hold them scores 4 more.</source>
      <translation>Deretter gir hvert kort du trekker, poeng for alle kombinasjoner det fullfører på hånden. Tre ess gir altså 3, og trekker du det fjerde mens du ennå har dem, får du 4 til.</translation>
    </message>
    <message>
      <source>After the first trick</source>
      <translation>Etter første stikk</translation>
    </message>
    <message>
      <source>After you: you defend</source>
      <translation>Etter deg: du er motspiller</translation>
    </message>
    <message>
      <source>Again you hold the 3 of batons, but this time you are last.</source>
      <translation>Igjen har du treeren i staver, men denne gangen er du sist.</translation>
    </message>
    <message>
      <source>Against {opponents}</source>
      <translation>Mot {opponents}</translation>
    </message>
    <message>
      <source>All else is as in {game}, whose rules follow.</source>
      <translation>Alt annet er som i {game}, og reglene følger her.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle filer</translation>
    </message>
    <message>
      <source>All forty cards were recognised.</source>
      <translation>Alle førti kortene ble gjenkjent.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Alle spill</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Alle nivåer</translation>
    </message>
    <message>
      <source>All matches</source>
      <translation>Alle partier</translation>
    </message>
    <message>
      <source>All ten tricks with a guide, and then your first match.</source>
      <translation>Alle ti stikk med veiviser, og så ditt første parti.</translation>
    </message>
    <message>
      <source>All the other {suit} have been played.</source>
      <translation>Alle andre {suit} er spilt.</translation>
    </message>
    <message>
      <source>All these games use the Italian pack: forty cards in four suits. No suit outranks another, and there are no trumps.</source>
      <translation>Alle disse spillene bruker den italienske kortstokken: førti kort i fire farger. Ingen farge er høyere enn en annen, og det er ingen trumf.</translation>
    </message>
    <message>
      <source>Already played in {suit}: {cards}.</source>
      <translation>Allerede spilt i {suit}: {cards}.</translation>
    </message>
    <message>
      <source>Also known as Calabresella. Three players bid for the right to play alone against the other two, with or without the four cards of the monte. Six points of the eleven win the deal.</source>
      <translation>Også kjent som Calabresella. Tre spillere byr om å få spille alene mot de to andre, med eller uten de fire kortene i monte. Seks av de elleve poengene vinner given.</translation>
    </message>
    <message>
      <source>Also on offer: {files}</source>
      <translation>Du kan også velge: {files}</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>Alltid</translation>
    </message>
    <message>
      <source>Always add to the others</source>
      <translation>Gi alltid til de andre</translation>
    </message>
    <message>
      <source>An Ace, a 2 or a 3…</source>
      <translation>Ess, toer eller treer…</translation>
    </message>
    <message>
      <source>An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point.</source>
      <translation>Et ess er verdt ett poeng, treere, toere og bildekort en tredel hver, og siste stikk ett poeng til.</translation>
    </message>
    <message>
      <source>An ace is worth one point. Each 3, 2 and court card is worth a third of a point. The 4, 5, 6 and 7 are blanks, worth nothing.</source>
      <translation>Et ess er verdt ett poeng. Treere, toere og bildekort er verdt en tredel hver. 4, 5, 6 og 7 er småkort uten verdi.</translation>
    </message>
    <message>
      <source>An ace is worth three court cards, but the 3 and the 2 both beat it. Play it when it is safe: when you are last and it wins, or on a trick that your partner is sure to take. On the opponents’ tricks, give nothing.</source>
      <translation>Et ess er verdt tre bildekort, men både treeren og toeren slår det. Spill det når det er trygt: når du er sist og det vinner, eller på et stikk makker er sikker på å ta. På motstandernes stikk gir du ingenting.</translation>
    </message>
    <message>
      <source>An ace is worth three times as much as the cards that beat it. Keep your 3s and 2s to catch aces.</source>
      <translation>Et ess er verdt tre ganger så mye som kortene som slår det. Spar treere og toere til å fange ess.</translation>
    </message>
    <message>
      <source>An ace needs one small card beside it for each higher card still out, or it falls when they are led. These are its guards. A 2 needs one while the 3 is out, and a king that is to stop their suit needs up to three. When you discard, keep your guards and your winners.</source>
      <translation>Et ess trenger ett småkort ved siden av seg for hvert høyere kort som er ute, ellers faller det når de spilles. Dette er garderingen. En toer trenger ett mens treeren er ute, og en konge som skal stoppe fargen deres, opptil tre. Når du kaster, behold garderingen og vinnerne.</translation>
    </message>
    <message>
      <source>An arrow marks the card that was led, and a crown the one that is taking the trick.</source>
      <translation>En pil viser utspillet, og en krone viser kortet som ligger an til å ta stikket.</translation>
    </message>
    <message>
      <source>An even table</source>
      <translation>Et jevnt bord</translation>
    </message>
    <message>
      <source>An example</source>
      <translation>Et eksempel</translation>
    </message>
    <message>
      <source>An opponent</source>
      <translation>En motspiller</translation>
    </message>
    <message>
      <source>An opponent has had to play the ace, which is a whole point. The 3 has gone.</source>
      <translation>En motstander måtte legge esset, som er et helt poeng. Treeren er borte.</translation>
    </message>
    <message>
      <source>An opponent has played the 3 of coins.</source>
      <translation>En motstander har spilt treeren i mynter.</translation>
    </message>
    <message>
      <source>An opponent has {card}. Offer {best} now: it either gets home or forces that card out.</source>
      <translation>En motstander har {card}. Spill {best} nå: enten går det hjem, eller så tvinger det ut det kortet.</translation>
    </message>
    <message>
      <source>An opponent holds the 2, which could catch your ace. The dummy’s 3 makes this trick safe.</source>
      <translation>En motstander har toeren, som kan fange esset ditt. Blindemanns treer gjør dette stikket trygt.</translation>
    </message>
    <message>
      <source>An opponent is running coins, and you have none. The 3 of cups is still out.</source>
      <translation>En motstander spiller myntene sine, og du har ingen. Treeren i begre er fortsatt ute.</translation>
    </message>
    <message>
      <source>An opponent knocked in {suit}, so leading them plays into that long suit. Lead {best}.</source>
      <translation>En motstander banket i {suit}, så et utspill der hjelper langfargen deres. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Analyser</translation>
    </message>
    <message>
      <source>Animation speed</source>
      <translation>Animasjonsfart</translation>
    </message>
    <message>
      <source>Announce your accusi</source>
      <translation>Meld det du har</translation>
    </message>
    <message>
      <source>Another Game…</source>
      <translation>Annet spill…</translation>
    </message>
    <message>
      <source>Another card would help you more. With the 3 of cups, your 2 and ace cannot be beaten.</source>
      <translation>Et annet kort ville hjulpet mer. Med treeren i begre kan ingen slå toeren og esset ditt.</translation>
    </message>
    <message>
      <source>Another sword, and another trick for them. Give them nothing, and hold on to your 3.</source>
      <translation>Nok et sverd, og nok et stikk til dem. Gi dem ingenting, og hold på treeren.</translation>
    </message>
    <message>
      <source>Answer a busso</source>
      <translation>Svar på busso</translation>
    </message>
    <message>
      <source>Answer the busso</source>
      <translation>Svar på busso</translation>
    </message>
    <message>
      <source>Answer the busso.</source>
      <translation>Svar på busso.</translation>
    </message>
    <message>
      <source>Answer, return the suit, and get out of its way.</source>
      <translation>Svar, spill fargen tilbake, og ikke stå i veien.</translation>
    </message>
    <message>
      <source>Answers the busso, which asked for the best card in {suit}.</source>
      <translation>Svarer på busso, som ba om det beste kortet i {suit}.</translation>
    </message>
    <message>
      <source>Anticlockwise</source>
      <translation>Mot klokken</translation>
    </message>
    <message>
      <source>Any accusi?</source>
      <translation>Meldinger?</translation>
    </message>
    <message>
      <source>Any card will do here.</source>
      <translation>Her er alle kortene like gode.</translation>
    </message>
    <message>
      <source>As Match Records (zip)…</source>
      <translation>Som partireferater (zip)…</translation>
    </message>
    <message>
      <source>As a Spreadsheet (CSV with Commas)…</source>
      <translation>Som regneark (CSV med komma)…</translation>
    </message>
    <message>
      <source>As a Spreadsheet for Italian or Norwegian Excel (CSV with Semicolons)…</source>
      <translation>Som regneark for norsk Excel (CSV med semikolon)…</translation>
    </message>
    <message>
      <source>As in Dalmatia and Istria: clockwise, and best with Triestine cards.</source>
      <translation>Som i Dalmatia og Istria: med klokken, helst med Trieste-kort.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Som systemet</translation>
    </message>
    <message>
      <source>Ask about another player’s card</source>
      <translation>Spør om en annen spillers kort</translation>
    </message>
    <message>
      <source>Ask for a hint</source>
      <translation>Be om et hint</translation>
    </message>
    <message>
      <source>At any time</source>
      <translation>Når som helst</translation>
    </message>
    <message>
      <source>At the start of your turn, any ace, 2 or 3 on top of your packets goes into your hand, and so does any that it uncovers. Your opponent sees which cards go. One that you uncover by playing waits for your next turn.</source>
      <translation>Når turen din begynner, tar du opp på hånden alle ess, toere og treere som ligger øverst i bunkene dine, også dem som da blir avdekket. Motstanderen ser hvilke kort du tar. Et kort du avdekker ved å spille, venter til neste tur.</translation>
    </message>
    <message>
      <source>At the table</source>
      <translation>Ved bordet</translation>
    </message>
    <message>
      <source>Auction</source>
      <translation>Budrunde</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Tilbake</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Bakside</translation>
    </message>
    <message>
      <source>Back to the Club</source>
      <translation>Tilbake til klubben</translation>
    </message>
    <message>
      <source>Back to the Real Deal</source>
      <translation>Tilbake til den ekte given</translation>
    </message>
    <message>
      <source>Back to your partner’s suit. Your 3 of swords can wait: it is there to catch an ace, and to get you in again.</source>
      <translation>Tilbake til makkers farge. Treeren i sverd kan vente: den skal fange et ess, og få deg inn igjen.</translation>
    </message>
    <message>
      <source>Back: {origin}</source>
      <translation>Baksiden er hentet fra {origin}</translation>
    </message>
    <message>
      <source>Batons are led, and you hold the 3. One player comes after you.</source>
      <translation>Det spilles staver, og du har treeren. Én spiller kommer etter deg.</translation>
    </message>
    <message>
      <source>Batons are led. You must follow suit, even while there is a stock.</source>
      <translation>Det er spilt ut staver. Du må følge farge, også mens det er kort i talongen.</translation>
    </message>
    <message>
      <source>Batons were led, and the knave is winning. One of your batons can beat him.</source>
      <translation>Staver ble spilt ut, og knekten leder. En av stavene dine kan slå ham.</translation>
    </message>
    <message>
      <source>Be rid of {best} while the others can probably follow. Keep {other} to get off lead later.</source>
      <translation>Kvitt deg med {best} mens de andre trolig følger farge. Spar {other} til å bli kvitt utspillet.</translation>
    </message>
    <message>
      <source>Before you: you defend</source>
      <translation>Før deg: du er motspiller</translation>
    </message>
    <message>
      <source>Begin to ask for coins.</source>
      <translation>Begynn å be om mynter.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Nybegynner</translation>
    </message>
    <message>
      <source>Being stuck on lead</source>
      <translation>Å bli sittende inne</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Best</translation>
    </message>
    <message>
      <source>Best
streak</source>
      <translation>Beste
rekke</translation>
    </message>
    <message>
      <source>Better</source>
      <comment>a card</comment>
      <translation>Bedre</translation>
    </message>
    <message>
      <source>Better this ace than the ace of batons later. Spend {best} now, and keep {other} to duck.</source>
      <translation>Heller dette esset enn esset i staver senere. Bruk {best} nå, og behold {other} til å dukke med.</translation>
    </message>
    <message>
      <source>Between {played} and {best} it is too close to call.</source>
      <translation>Det er for jevnt til å skille mellom {played} og {best}.</translation>
    </message>
    <message>
      <source>Beware of high batons</source>
      <translation>Pass deg for høye staver</translation>
    </message>
    <message>
      <source>Bid chiamo, which lets you call a card.</source>
      <translation>By chiamo, så får du etterlyse et kort.</translation>
    </message>
    <message>
      <source>Bid if you can take 6 of the 11 points alone.</source>
      <translation>By hvis du kan ta 6 av de 11 poengene alene.</translation>
    </message>
    <message>
      <source>Bid with a long suit and top cards in the others, and call the 3 or 2 that your long suit lacks. Discard points only if you expect to take the last trick. In defence, put your aces on your partner’s tricks.</source>
      <translation>By med en langfarge og toppkort i de andre fargene, og etterlys treeren eller toeren som langfargen mangler. Legg bort poeng bare hvis du regner med å ta siste stikk. I motspill legger du essene på makkers stikk.</translation>
    </message>
    <message>
      <source>Bid with the buttons above your hand, and call a card by clicking its picture. To give or discard, click the cards and then Confirm. Click a card again to take it back.</source>
      <translation>By med knappene over hånden, og etterlys et kort ved å klikke på bildet av det. For å gi eller legge bort klikker du på kortene og så på Bekreft. Klikk på et kort igjen for å ta det tilbake.</translation>
    </message>
    <message>
      <source>Bid, call a card and play alone against two.</source>
      <translation>By, etterlys et kort og spill alene mot to.</translation>
    </message>
    <message>
      <source>Bidding</source>
      <translation>Budgivning</translation>
    </message>
    <message>
      <source>Blue felt</source>
      <translation>Blå filt</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Tabbe</translation>
    </message>
    <message>
      <source>Both aces are home, and the lead is in your own hand. Always play the two hands as one, and think which of them should lead next.</source>
      <translation>Begge essene er berget, og du er inne på egen hånd. Spill alltid de to hendene som én, og tenk over hvilken som bør spille ut neste gang.</translation>
    </message>
    <message>
      <source>Bottom margin</source>
      <translation>Bunnmarg</translation>
    </message>
    <message>
      <source>Bring the ace home</source>
      <translation>Få esset hjem</translation>
    </message>
    <message>
      <source>Bringing aces home</source>
      <translation>Å få essene hjem</translation>
    </message>
    <message>
      <source>Bringing your matches over to this version…</source>
      <translation>Partiene dine flyttes over til denne versjonen…</translation>
    </message>
    <message>
      <source>Busso</source>
      <translation>Busso</translation>
    </message>
    <message>
      <source>Busso asks for your best card of the suit, even when that is the ace. Trust your partner.</source>
      <translation>Busso ber om ditt beste kort i fargen, også når det er esset. Stol på makker.</translation>
    </message>
    <message>
      <source>Busso may be said with any lead. Volo needs your last card of the suit, and striscio needs at least one more.</source>
      <translation>Busso kan sies ved alle utspill. Volo krever ditt siste kort i fargen, og striscio krever minst ett til.</translation>
    </message>
    <message>
      <source>Busso opens a suit, and asks for an honour that you lack. Always knock from four or more cards with the 3 or the 2, so that silence denies them. You may also knock from three such cards, or from five with the ace.</source>
      <translation>Med busso åpner du en farge og ber om en honnør du mangler. Bank alltid fra minst fire kort med treeren eller toeren, så vet makker at du ikke har det når du tier. Du kan også banke fra tre kort med en av dem, eller fra fem med esset.</translation>
    </message>
    <message>
      <source>By each on their own turn</source>
      <translation>Når hver spiller har tur</translation>
    </message>
    <message>
      <source>By game and level</source>
      <translation>Etter spill og nivå</translation>
    </message>
    <message>
      <source>By number: A 2 … F C R</source>
      <translation>Etter tall: A 2 … F C R</translation>
    </message>
    <message>
      <source>By number: R C F … 2 A</source>
      <translation>Etter tall: R C F … 2 A</translation>
    </message>
    <message>
      <source>By technique</source>
      <translation>Etter teknikk</translation>
    </message>
    <message>
      <source>Call a 3, and find out who your partner is.</source>
      <translation>Etterlys en treer, og finn ut hvem som er makker.</translation>
    </message>
    <message>
      <source>Call a 3: its holder is your secret partner.</source>
      <translation>Etterlys en treer og få en hemmelig makker.</translation>
    </message>
    <message>
      <source>Call a card and take the monte</source>
      <translation>Etterlys et kort og ta monten</translation>
    </message>
    <message>
      <source>Call a card by clicking its picture. Until it is played, tricks and points are shown player by player, so that nothing gives the partner away.</source>
      <translation>Etterlys et kort ved å klikke på bildet av det. Til det er spilt, vises stikk og poeng for hver spiller, så ingenting røper makkeren.</translation>
    </message>
    <message>
      <source>Call a card: whoever holds it is your secret partner</source>
      <translation>Etterlys et kort: den som har det, er din hemmelige makker</translation>
    </message>
    <message>
      <source>Call a card: whoever holds it must hand it over</source>
      <translation>Etterlys et kort: den som har det, må gi det fra seg</translation>
    </message>
    <message>
      <source>Call the 3 of a short suit in which you hold the 2 or the ace. Watch who puts points on whose tricks. As the secret partner, give your aces to the caller: a point is worth more than the secret.</source>
      <translation>Etterlys treeren i en kort farge der du har toeren eller esset. Følg med på hvem som legger poeng på hvem sine stikk. Som hemmelig makker gir du essene til spilleføreren: et poeng er mer verdt enn hemmeligheten.</translation>
    </message>
    <message>
      <source>Call the 3 that could beat your 2.</source>
      <translation>Etterlys treeren som kan slå toeren din.</translation>
    </message>
    <message>
      <source>Call the card that your cups need.</source>
      <translation>Etterlys kortet som begrene dine trenger.</translation>
    </message>
    <message>
      <source>Call the highest card that you lack in the suit: {best}, not {other}.</source>
      <translation>Etterlys det høyeste kortet du mangler i fargen: {best}, ikke {other}.</translation>
    </message>
    <message>
      <source>Call the right card</source>
      <translation>Etterlys riktig kort</translation>
    </message>
    <message>
      <source>Call {best}: at the head of your long {suit}, it helps the small ones take tricks.</source>
      <translation>Etterlys {best}: på toppen av langfargen din i {suit} hjelper det småkortene til stikk.</translation>
    </message>
    <message>
      <source>Call {best}: in an opponent’s hand it could capture {card}, which is bare.</source>
      <translation>Etterlys {best}: hos en motstander kan kortet fange {card}, som er singel.</translation>
    </message>
    <message>
      <source>Call {best}: in an opponent’s hand it could capture {card}, which is short of guards.</source>
      <translation>Etterlys {best}: hos en motstander kan kortet fange {card}, som har for lite gardering.</translation>
    </message>
    <message>
      <source>Call {best}: it goes with {card}, and makes your {suit} strong.</source>
      <translation>Etterlys {best}: det passer med {card} og gjør {suit:def} dine sterke.</translation>
    </message>
    <message>
      <source>Call {best}: with {card} in your hand, your side then has the two top {suit}.</source>
      <translation>Etterlys {best}: med {card} på hånden har laget ditt de to høyeste i {suit}.</translation>
    </message>
    <message>
      <source>Call {best}: you have nothing else to stop the other side from running {suit}.</source>
      <translation>Etterlys {best}: du har ikke noe annet som stopper motparten i {suit}.</translation>
    </message>
    <message>
      <source>Call {card}</source>
      <translation>Etterlys {card}</translation>
    </message>
    <message>
      <source>Called</source>
      <comment>a card</comment>
      <translation>Etterlyst</translation>
    </message>
    <message>
      <source>Called</source>
      <comment>the partner</comment>
      <translation>Etterlyst</translation>
    </message>
    <message>
      <source>Caller</source>
      <translation>Spillefører</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Avbryt</translation>
    </message>
    <message>
      <source>Cannot be read</source>
      <translation>Kan ikke leses</translation>
    </message>
    <message>
      <source>Cannot save in {folder} ({cause}). Nothing was changed.</source>
      <translation>Kan ikke lagre i {folder} ({cause}). Ingenting ble endret.</translation>
    </message>
    <message>
      <source>Cannot save in {folder} ({cause}). You can play on, and the game keeps trying; Save As keeps this match elsewhere.</source>
      <translation>Kan ikke lagre i {folder} ({cause}). Du kan spille videre mens spillet prøver igjen; med Lagre som tar du vare på partiet et annet sted.</translation>
    </message>
    <message>
      <source>Cappotti</source>
      <translation>Cappottoer</translation>
    </message>
    <message>
      <source>Cappotto</source>
      <translation>Cappotto</translation>
    </message>
    <message>
      <source>Cappottone</source>
      <translation>Cappottone</translation>
    </message>
    <message>
      <source>Card &amp;Counter</source>
      <translation>&amp;Kortteller</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Bakside</translation>
    </message>
    <message>
      <source>Card points</source>
      <translation>Kortpoeng</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Kortbord</translation>
    </message>
    <message>
      <source>Cash {best} first. {other} would probably lose the lead, and you may not get it back in time.</source>
      <translation>Ta for {best} først. Med {other} mister du trolig utspillet, og kommer kanskje ikke inn igjen i tide.</translation>
    </message>
    <message>
      <source>Cash {best} now: it is sure to win, and partner, who has no {suit}, can throw points on it.</source>
      <translation>Ta for {best} nå: kortet vinner sikkert, og makker, som ikke har {suit}, kan kaste poeng på det.</translation>
    </message>
    <message>
      <source>Cash {best} while you have the lead. It is good now, and may get no other turn.</source>
      <translation>Ta for {best} mens du har utspillet. Kortet er godt nå, og får kanskje ingen ny sjanse.</translation>
    </message>
    <message>
      <source>Cash {best}: it is a sure trick, and partner may have an ace to put on it.</source>
      <translation>Ta for {best}: stikket er sikkert, og makker kan ha et ess å legge på.</translation>
    </message>
    <message>
      <source>Cash {best}: it is sure to win, and the ace falls under it if it is bare.</source>
      <translation>Ta for {best}: kortet vinner sikkert, og esset faller hvis det er singelt.</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>Hobbyspiller</translation>
    </message>
    <message>
      <source>Catch the ace.</source>
      <translation>Fang esset.</translation>
    </message>
    <message>
      <source>Catching their aces</source>
      <translation>Å fange essene deres</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Utfordring</translation>
    </message>
    <message>
      <source>Challenge from {name}</source>
      <translation>Utfordring fra {name}</translation>
    </message>
    <message>
      <source>Change Places with {name}</source>
      <translation>Bytt plass med {name}</translation>
    </message>
    <message>
      <source>Change the hands, the dealer, the score or the rules</source>
      <translation>Endre hendene, giveren, stillingen eller reglene</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Endre…</translation>
    </message>
    <message>
      <source>Chart of expected points</source>
      <translation>Diagram over forventede poeng</translation>
    </message>
    <message>
      <source>Chart: {figure}</source>
      <translation>Diagram: {figure}</translation>
    </message>
    <message>
      <source>Check it, then confirm below.</source>
      <translation>Se over, og bekreft nedenfor.</translation>
    </message>
    <message>
      <source>Chiamo</source>
      <translation>Chiamo</translation>
    </message>
    <message>
      <source>Choices before the play</source>
      <translation>Valg før spillet</translation>
    </message>
    <message>
      <source>Choose Busso, then lead the 5 of coins.</source>
      <translation>Velg Busso, og spill så ut femmeren i mynter.</translation>
    </message>
    <message>
      <source>Choose Folder…</source>
      <translation>Velg mappe…</translation>
    </message>
    <message>
      <source>Choose Zip or Sheet…</source>
      <translation>Velg zip eller ark…</translation>
    </message>
    <message>
      <source>Choose a Folder of Cards</source>
      <translation>Velg en mappe med kort</translation>
    </message>
    <message>
      <source>Choose a Zip or a Sheet of Cards</source>
      <translation>Velg en zip-fil eller et ark med kort</translation>
    </message>
    <message>
      <source>Choose a baton that is worth nothing, and confirm.</source>
      <translation>Velg en stav som ikke er verdt noe, og bekreft.</translation>
    </message>
    <message>
      <source>Choose a card</source>
      <translation>Velg et kort</translation>
    </message>
    <message>
      <source>Choose a card for {name}</source>
      <translation>Velg et kort for {name}</translation>
    </message>
    <message>
      <source>Choose a card to give {name} in return</source>
      <translation>Velg et kort som {name} får i bytte</translation>
    </message>
    <message>
      <source>Choose another card to correct this one</source>
      <translation>Velg et annet kort for å rette</translation>
    </message>
    <message>
      <source>Choose another game or level above.</source>
      <translation>Velg et annet spill eller nivå ovenfor.</translation>
    </message>
    <message>
      <source>Choose for yourself</source>
      <translation>Velg for deg selv</translation>
    </message>
    <message>
      <source>Choose four cards for the monte. It goes with the last trick</source>
      <translation>Velg fire kort til monten. Den følger siste stikk</translation>
    </message>
    <message>
      <source>Choose how your sola is scored.</source>
      <translation>Velg hvordan solaen skal føres.</translation>
    </message>
    <message>
      <source>Choose one of the first ten cards, from the left</source>
      <translation>Velg ett av de ti første kortene, fra venstre</translation>
    </message>
    <message>
      <source>Choose one of those two.</source>
      <translation>Velg ett av de to.</translation>
    </message>
    <message>
      <source>Choose the first or the last card</source>
      <translation>Velg første eller siste kort</translation>
    </message>
    <message>
      <source>Choose the two packets with blanks on top, and confirm.</source>
      <translation>Velg de to bunkene med småkort øverst, og bekreft.</translation>
    </message>
    <message>
      <source>Choose two packets for your hand. The other two stay on the table</source>
      <translation>Velg to bunker til hånden. De to andre blir liggende</translation>
    </message>
    <message>
      <source>Choose your four batons, and confirm.</source>
      <translation>Velg de fire stavene dine, og bekreft.</translation>
    </message>
    <message>
      <source>Choose {best}. Its gain over {other} lies deep in the play, and no simple rule explains it.</source>
      <translation>Velg {best}. Fordelen framfor {other} ligger dypt i spillet, og ingen enkel regel forklarer den.</translation>
    </message>
    <message>
      <source>Choose {best}. No simple rule says why, but {thing} then turns out better for you.</source>
      <translation>Velg {best}. Ingen enkel regel sier hvorfor, men da går det bedre for deg med {thing}.</translation>
    </message>
    <message>
      <source>Choose {cards}.</source>
      <translation>Velg {cards}.</translation>
    </message>
    <message>
      <source>Chosen, and yet to be confirmed</source>
      <translation>Valgt, men ikke bekreftet</translation>
    </message>
    <message>
      <source>Claim the rest, when none of your cards can be beaten</source>
      <translation>Krev resten av stikkene når ingen kan slå kortene dine</translation>
    </message>
    <message>
      <source>Clear</source>
      <comment>a hand</comment>
      <translation>Tøm</translation>
    </message>
    <message>
      <source>Clear</source>
      <comment>name of a deck</comment>
      <translation>Tydelig</translation>
    </message>
    <message>
      <source>Clear History</source>
      <translation>Tøm historikken</translation>
    </message>
    <message>
      <source>Clear History…</source>
      <translation>Tøm historikken…</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>Tøm bordet</translation>
    </message>
    <message>
      <source>Clear the hand if you do not know it all.</source>
      <translation>Tøm hånden hvis du ikke kjenner hele.</translation>
    </message>
    <message>
      <source>Click Busso or press {key}, then lead the 5 or 6 of coins.</source>
      <translation>Klikk på Busso eller trykk {key}, og spill ut femmeren eller sekseren i mynter.</translation>
    </message>
    <message>
      <source>Click a card twice to play it</source>
      <translation>Klikk to ganger på et kort for å spille det</translation>
    </message>
    <message>
      <source>Click a heading to change it, or two cards to swap them.</source>
      <translation>Klikk en overskrift for å endre den, eller to kort for å bytte dem.</translation>
    </message>
    <message>
      <source>Click it, or drag it to the middle. In Preferences you can ask for a second click to confirm.</source>
      <translation>Klikk på det, eller dra det til midten. I Innstillinger kan du be om et ekstra klikk for å bekrefte.</translation>
    </message>
    <message>
      <source>Click the 3 of coins. Or choose it with the arrow keys and press Enter.</source>
      <translation>Klikk på treeren i mynter. Eller velg kortet med piltastene og trykk Enter.</translation>
    </message>
    <message>
      <source>Click the table to cut short the dealing or a pause.</source>
      <translation>Klikk på bordet for å korte ned utdelingen eller en pause.</translation>
    </message>
    <message>
      <source>Click {signal} or press {key}, then lead a sword.</source>
      <translation>Klikk på {signal} eller trykk {key}, og spill ut et sverd.</translation>
    </message>
    <message>
      <source>Clockwise</source>
      <translation>Med klokken</translation>
    </message>
    <message>
      <source>Clockwise, the player on the dealer’s left leads, and the deal passes to the left.</source>
      <translation>Med klokken spiller den til venstre for giveren ut, og given går videre mot venstre.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Lukk</translation>
    </message>
    <message>
      <source>Club</source>
      <translation>Klubb</translation>
    </message>
    <message>
      <source>Clues</source>
      <translation>Spor</translation>
    </message>
    <message>
      <source>Coins have been played twice, and you are on lead. See which coins are still out.</source>
      <translation>Mynter er spilt to ganger, og du skal spille ut. Se hvilke mynter som fortsatt er ute.</translation>
    </message>
    <message>
      <source>Col morto</source>
      <translation>Col morto</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Kolonner</translation>
    </message>
    <message>
      <source>Combinations that score, and what they give away.</source>
      <translation>Kombinasjoner som gir poeng, og hva de røper.</translation>
    </message>
    <message>
      <source>Complete a point</source>
      <translation>Fullfør et poeng</translation>
    </message>
    <message>
      <source>Complete your sola.</source>
      <translation>Fullfør solaen.</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Bekreft</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Innhold</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Fortsett</translation>
    </message>
    <message>
      <source>Continue</source>
      <comment>a match</comment>
      <translation>Fortsett</translation>
    </message>
    <message>
      <source>Continue My Match</source>
      <translation>Fortsett partiet</translation>
    </message>
    <message>
      <source>Continue Round {number}</source>
      <translation>Fortsett runde {number}</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopier</translation>
    </message>
    <message>
      <source>Copy Line</source>
      <translation>Kopier linjen</translation>
    </message>
    <message>
      <source>Copy Picture</source>
      <translation>Kopier bildet</translation>
    </message>
    <message>
      <source>Copy Result</source>
      <translation>Kopier resultatet</translation>
    </message>
    <message>
      <source>Copy the Match Record</source>
      <translation>Kopier partireferatet</translation>
    </message>
    <message>
      <source>Corner indices</source>
      <translation>Hjørnemerker</translation>
    </message>
    <message>
      <source>Cost a deal</source>
      <translation>Tap per giv</translation>
    </message>
    <message>
      <source>Cost of
mistakes</source>
      <translation>Tap på
feil</translation>
    </message>
    <message>
      <source>Cost of mistakes</source>
      <translation>Tap på feil</translation>
    </message>
    <message>
      <source>Count the thirds: only whole points score, and {best} is likelier to complete one.</source>
      <translation>Tell tredjedelene: bare hele poeng teller, og {best} fullfører oftere ett.</translation>
    </message>
    <message>
      <source>Counting a suit</source>
      <translation>Å telle en farge</translation>
    </message>
    <message>
      <source>Counts one third</source>
      <translation>Teller en tredel</translation>
    </message>
    <message>
      <source>Counts the cards, except when a story comes to mind.</source>
      <translation>Teller kortene, unntatt når han kommer på en historie.</translation>
    </message>
    <message>
      <source>Court cards, 2s and 3s</source>
      <translation>Bildekort, toere og treere</translation>
    </message>
    <message>
      <source>Cups are led again. The player on your right, who comes after you, had none last time.</source>
      <translation>Begre spilles ut igjen. Spilleren til høyre, som kommer etter deg, hadde ingen sist.</translation>
    </message>
    <message>
      <source>Cups are led, and the 2 is winning.</source>
      <translation>Det spilles begre, og toeren leder.</translation>
    </message>
    <message>
      <source>Cups were led, and you hold two cups. See what happens if you break the rule.</source>
      <translation>Begre ble spilt ut, og du har to. Se hva som skjer om du bryter regelen.</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Nåværende rekke</translation>
    </message>
    <message>
      <source>Daily deals</source>
      <translation>Dagens giver</translation>
    </message>
    <message>
      <source>Damaged, or not the shape of a card: {files}.</source>
      <translation>Disse er skadet eller har ikke form som et kort: {files}.</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Mørke</translation>
    </message>
    <message>
      <source>Dashes: all cards open.</source>
      <translation>Den stiplede gjelder åpne kort.</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Dato</translation>
    </message>
    <message>
      <source>Day to play</source>
      <translation>Dag å spille</translation>
    </message>
    <message>
      <source>Days played</source>
      <translation>Dager spilt</translation>
    </message>
    <message>
      <source>Deal</source>
      <comment>heading of a column</comment>
      <translation>Giv</translation>
    </message>
    <message>
      <source>Deal Again</source>
      <translation>Gi på nytt</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Givnummer</translation>
    </message>
    <message>
      <source>Deal to review</source>
      <translation>Giv å gå gjennom</translation>
    </message>
    <message>
      <source>Deal {count}</source>
      <translation>Giv {count}</translation>
    </message>
    <message>
      <source>Deal {count} of {deals}</source>
      <translation>Giv {count} av {deals}</translation>
    </message>
    <message>
      <source>Deal {count}. You are the dealer.</source>
      <translation>Giv {count}. Det er du som gir.</translation>
    </message>
    <message>
      <source>Deal {count}. {name} is the dealer.</source>
      <translation>Giv {count}. Det er {name} som gir.</translation>
    </message>
    <message>
      <source>Deal {deal}, trick {trick}</source>
      <translation>Giv {deal}, stikk {trick}</translation>
    </message>
    <message>
      <source>Dealer</source>
      <translation>Giver</translation>
    </message>
    <message>
      <source>Dealing and play go anticlockwise. The first dealer is drawn by lot, and the deal then passes to the right. Where the house rules say clockwise, read left for right.</source>
      <translation>Det gis og spilles mot klokken. Det trekkes lodd om hvem som gir først, og så går turen videre mot høyre. Spiller dere med klokken, blir høyre til venstre.</translation>
    </message>
    <message>
      <source>Deals
reviewed</source>
      <translation>Giver
analysert</translation>
    </message>
    <message>
      <source>Deals are never rigged, and the computer never sees a hidden card.</source>
      <translation>Givene er aldri fikset, og datamaskinen ser aldri et skjult kort.</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Kortstokk</translation>
    </message>
    <message>
      <source>Decks found</source>
      <translation>Kortstokker som ble funnet</translation>
    </message>
    <message>
      <source>Declare</source>
      <translation>Meld</translation>
    </message>
    <message>
      <source>Declare before you play: accusi that are not declared score nothing.</source>
      <translation>Meld før du spiller: det som ikke meldes, gir ingen poeng.</translation>
    </message>
    <message>
      <source>Declare my accusi for me, where the rules ask for it</source>
      <translation>Meld for meg der reglene krever det</translation>
    </message>
    <message>
      <source>Declare your accusi</source>
      <translation>Meld det du har</translation>
    </message>
    <message>
      <source>Declare your accusi before you play, or lose them</source>
      <translation>Meld før du spiller, ellers mister du meldingene</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Slett</translation>
    </message>
    <message numerus="yes">
      <source>Delete all {count} matches in your history, and their statistics? This cannot be undone.</source>
      <extracomment>Delete the {count} match in your history, and its statistics? This cannot be undone.</extracomment>
      <translation>
        <numerusform>Vil du slette {count} parti fra historikken, med statistikken? Dette kan ikke angres.</numerusform>
        <numerusform>Vil du slette alle de {count} partiene i historikken, med statistikken? Dette kan ikke angres.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete from Here</source>
      <translation>Slett herfra</translation>
    </message>
    <message>
      <source>Delete this unfinished match? This cannot be undone.</source>
      <translation>Vil du slette dette uferdige partiet? Det kan ikke angres.</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Slett…</translation>
    </message>
    <message>
      <source>Direction of play</source>
      <translation>Spilleretning</translation>
    </message>
    <message>
      <source>Discard the worst</source>
      <translation>Kast det verste</translation>
    </message>
    <message>
      <source>Discard {card}</source>
      <translation>Legg bort {card}</translation>
    </message>
    <message>
      <source>Discard, and keep your best card for the last trick.</source>
      <translation>Kast av, og spar det beste kortet til siste stikk.</translation>
    </message>
    <message>
      <source>Discards</source>
      <translation>Avkast</translation>
    </message>
    <message>
      <source>Discards and knocks tell you what to lead.</source>
      <translation>Avkast og signaler sier hva du skal spille ut.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Lukk</translation>
    </message>
    <message>
      <source>Do not expose an ace</source>
      <translation>Ikke blottstill esset</translation>
    </message>
    <message>
      <source>Do not give up {other}: it can take a trick later. Play {best}.</source>
      <translation>Ikke gi fra deg {other}: det kortet kan ta et stikk senere. Spill {best}.</translation>
    </message>
    <message>
      <source>Do not give up {other}: only {card} can beat it, so it may well take a trick. Play {best}.</source>
      <translation>Ikke gi fra deg {other}: bare {card} er høyere, så kortet kan godt ta et stikk. Spill {best}.</translation>
    </message>
    <message>
      <source>Do not knock without an honour in {suit}: partner will spend a high card for nothing.</source>
      <translation>Ikke bank uten honnør i {suit}: makker bruker et høyt kort til ingen nytte.</translation>
    </message>
    <message>
      <source>Do not lead away from {card}: it is worth more when the others must lead the suit to you. Lead {best}.</source>
      <translation>Ikke spill ut fra {card}: kortet er mer verdt når de andre må spille fargen til deg. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Do not lead away from {card}: it should catch an opponent’s ace, not let it home. Lead {best}.</source>
      <translation>Ikke spill ut fra {card}: kortet skal fange en motstanders ess, ikke slippe det hjem. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other} from under your top card: {card} could then win cheaply. Lead {best}.</source>
      <translation>Ikke spill ut {other} under toppkortet ditt: da kan {card} vinne billig. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: it gives the other side a cheap trick in {suit}, and the lead. Lead {best}.</source>
      <translation>Ikke spill ut {other}: det gir motparten et billig stikk i {suit}, og utspillet. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: keep it to catch the ace, and to stop their suit. Lead {best}.</source>
      <translation>Ikke spill ut {other}: spar den til å fange esset og stoppe fargen. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: keep it to catch the ace. Lead {best} instead.</source>
      <translation>Ikke spill ut {other}: spar den til å fange esset. Spill heller ut {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: the others can stay under it, and leave it to you. Lead {best}.</source>
      <translation>Ikke spill ut {other}: de andre kan legge under og la deg få det. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Do not lead {suit} yet: that draws {card}, which was called, onto a poor trick. Lead {best}.</source>
      <translation>Ikke spill {suit} ennå: da går det etterlyste kortet, {card}, på et fattig stikk. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Do not overtake partner. Play {best}, and keep {other} for a trick of its own.</source>
      <translation>Ikke stikk over makker. Spill {best}, og spar {other} til et eget stikk.</translation>
    </message>
    <message>
      <source>Do not overtake partner: the trick is safe already. Play {best}, and leave partner on lead.</source>
      <translation>Ikke stikk over makker: stikket er alt sikret. Spill {best}, og la makker beholde utspillet.</translation>
    </message>
    <message>
      <source>Do not put a player out if that ends the match while you are behind.</source>
      <translation>Ikke slå ut en spiller hvis det avslutter partiet mens du ligger under.</translation>
    </message>
    <message>
      <source>Do not shorten your {suit}: behind {card}, even {other} can take a trick. Throw {best}.</source>
      <translation>Ikke kort ned {suit:def}: bak {card} kan selv {other} ta et stikk. Kast {best}.</translation>
    </message>
    <message>
      <source>Do not spend {other} on this trick: keep it to catch the ace. Play {best}.</source>
      <translation>Ikke bruk {other} på dette stikket: spar den til å fange esset. Spill {best}.</translation>
    </message>
    <message>
      <source>Do not throw a winner: no opponent can beat {other} in its suit. Play {best}.</source>
      <translation>Ikke kast en vinner: ingen motstander kan slå {other} i den fargen. Spill {best}.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Ferdig</translation>
    </message>
    <message>
      <source>Done</source>
      <comment>a lesson</comment>
      <translation>Ferdig</translation>
    </message>
    <message>
      <source>Doubled for the cappotto</source>
      <translation>Doblet for cappotto</translation>
    </message>
    <message>
      <source>Drag the lines or set the numbers until each frame holds one card.</source>
      <translation>Dra i linjene eller endre tallene til hver rute rommer ett kort.</translation>
    </message>
    <message>
      <source>Draw from the stock, and remember what you see.</source>
      <translation>Trekk fra talongen, og husk det du ser.</translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation>Trekking</translation>
    </message>
    <message>
      <source>Drop a deck here</source>
      <translation>Slipp en kortstokk her</translation>
    </message>
    <message>
      <source>Drop the ace</source>
      <translation>Fell esset</translation>
    </message>
    <message>
      <source>Duck high</source>
      <translation>Dukk høyt</translation>
    </message>
    <message>
      <source>Ducking</source>
      <translation>Å dukke</translation>
    </message>
    <message>
      <source>Dummy</source>
      <translation>Blindemann</translation>
    </message>
    <message>
      <source>During a match</source>
      <translation>Under et parti</translation>
    </message>
    <message>
      <source>Each card that you chose is held against what the regulars would have played, knowing only what you knew. Being dealt good cards or a good partner earns nothing.</source>
      <translation>Hvert kort du valgte, sammenlignes med det stamgjestene ville ha spilt om de bare visste det du visste. Flaks med kort eller makker gir ingen uttelling.</translation>
    </message>
    <message>
      <source>Each for themself. Take the fewest points, or take them all for a sola.</source>
      <translation>Alle mot alle. Ta færrest poeng, eller ta alle og få sola.</translation>
    </message>
    <message>
      <source>Each of the ten regulars plays your cards too, with the same partner and opponents. Your first try counts.</source>
      <translation>Hver av de ti stamgjestene spiller også kortene dine, med samme makker og motstandere. Det er første forsøk som teller.</translation>
    </message>
    <message>
      <source>Each of you holds ten cards, and twenty form the stock. After every trick you both draw a card and show it, so a good memory comes to know the other hand.</source>
      <translation>Dere har ti kort hver, og tjue ligger i talongen. Etter hvert stikk trekker begge et kort og viser det, så den som husker godt, blir kjent med den andre hånden.</translation>
    </message>
    <message>
      <source>Each of you scores what the two have taken.</source>
      <translation>Hver av dere får det dere har tatt sammen.</translation>
    </message>
    <message>
      <source>Each player bids once, or passes. Chiamo is worth 1, solo 2 and solissimo 4: the higher the bid, the less help you get. Your hand is good, but your cups lack their 3.</source>
      <translation>Hver spiller byr én gang eller passer. Chiamo er verdt 1, solo 2 og solissimo 4: jo høyere bud, jo mindre hjelp får du. Hånden din er god, men begrene mangler treeren.</translation>
    </message>
    <message>
      <source>Each player is dealt four packets of five cards, and sees only the top card of each of their own. The dealer’s opponent picks two packets as a hand, and then the dealer does. The others stay on the table, with the top card face up.</source>
      <translation>Hver spiller får fire bunker på fem kort og ser bare det øverste kortet i hver av sine egne. Giverens motstander velger to bunker som hånd, og så gjør giveren det samme. De andre blir liggende på bordet med det øverste kortet åpent.</translation>
    </message>
    <message>
      <source>Each player is dealt ten cards. The other twenty lie face down as the stock.</source>
      <translation>Hver spiller får ti kort. De andre tjue ligger med baksiden opp som talong.</translation>
    </message>
    <message>
      <source>Each player is dealt twelve cards. The other four lie face down as the monte. The highest bidder plays alone against the other two, and needs 6 of the 11 points. There are no accusi.</source>
      <translation>Hver spiller får tolv kort. De fire siste ligger med baksiden opp og kalles monten. Den som byr høyest, spiller alene mot de to andre og trenger 6 av de 11 poengene. Det spilles uten meldinger.</translation>
    </message>
    <message>
      <source>Each score must be below {target}, where the match ends.</source>
      <translation>Hver poengsum må være under {target}, der partiet slutter.</translation>
    </message>
    <message>
      <source>Each side adds up its points and drops the fraction, and both partners score the result. For example, you take 4⅔ and your partner 2⅔. That makes 7⅓, so you score 7 each, and the other two 4 each.</source>
      <translation>Hvert lag summerer poengene og stryker brøken, og begge makkerne får resultatet. For eksempel tar du 4⅔ og makker 2⅔. Det blir 7⅓, så dere får 7 hver, og de to andre 4 hver.</translation>
    </message>
    <message>
      <source>Each side adds up its points and drops the fraction, so the cards and the last trick always give 11 in all. For example, 6⅓ and 5⅓ score 6 and 5.</source>
      <translation>Hvert lag summerer poengene og stryker brøken, så kortene og siste stikk gir alltid 11 til sammen. For eksempel gir 6⅓ og 5⅓ henholdsvis 6 og 5.</translation>
    </message>
    <message>
      <source>Each suit has ten cards. Count only your longest: take away those that you hold and those that have fallen, and note whether the 3, the 2 and the ace are among them. A card with nothing higher out is good. Run such cards, so that your partner can throw points on them.</source>
      <translation>Hver farge har ti kort. Tell bare din lengste: trekk fra dem du har og dem som har falt, og merk deg om treeren, toeren og esset er blant dem. Et kort uten noe høyere ute er godt. Spill slike kort, så makker kan kaste poeng på dem.</translation>
    </message>
    <message>
      <source>Each suit has ten cards. For the numbers 2 to 7, count the symbols; the mask on the 3 of batons is only ornament. The ace is the 1, and is so richly drawn that it is worth a good look.</source>
      <translation>Hver farge har ti kort. Fra 2 til 7 teller du symbolene; masken på treeren i staver er bare pynt. Esset er eneren, og er så rikt tegnet at det er verdt en ekstra titt.</translation>
    </message>
    <message>
      <source>Earlier reviews: {cause}</source>
      <translation>Tidligere gjennomganger: {cause}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Lett</translation>
    </message>
    <message>
      <source>Eight coins have been played, and you hold the other two. Nobody can follow suit, so both will win.</source>
      <translation>Åtte mynter er spilt, og du har de to andre. Ingen kan følge farge, så begge vinner.</translation>
    </message>
    <message>
      <source>Eight cups had fallen, so your two were the last. Take them now, for you may never get the lead again.</source>
      <translation>Åtte begre hadde falt, så dine to var de siste. Ta dem nå, for du får kanskje aldri utspillet igjen.</translation>
    </message>
    <message>
      <source>Either 11 or 1. With 1, a deal and a sola are worth 11 instead of 21.</source>
      <translation>Enten 11 eller 1. Med 1 er en giv og en sola verdt 11 i stedet for 21.</translation>
    </message>
    <message>
      <source>Either card wins, so use {best}: its points are safe now, and kept it may be captured.</source>
      <translation>Begge kortene vinner, så bruk {best}: poengene er trygge nå, men kan bli fanget senere.</translation>
    </message>
    <message>
      <source>Either the match ends, or the others play on until one is left. If the last players go out together, the lowest of them wins.</source>
      <translation>Enten slutter partiet, eller så spiller de andre til én er igjen. Går de siste ut samtidig, vinner den med lavest sum.</translation>
    </message>
    <message>
      <source>Eleven points are gone. With only one low baton to cover it, the ace could not have waited.</source>
      <translation>Elleve poeng er borte. Med bare én lav stav som dekning kunne ikke esset vente.</translation>
    </message>
    <message>
      <source>Empty a suit</source>
      <translation>Tøm en farge</translation>
    </message>
    <message>
      <source>Emptying a suit</source>
      <translation>Å bli renons</translation>
    </message>
    <message>
      <source>Enter last night’s cards, and ask the coach.</source>
      <translation>Legg inn kortene fra i går, og spør treneren.</translation>
    </message>
    <message>
      <source>Enter or leave full screen</source>
      <translation>Slå fullskjerm på eller av</translation>
    </message>
    <message>
      <source>Enter the Play</source>
      <translation>Legg inn spillet</translation>
    </message>
    <message>
      <source>Enter the Tournament</source>
      <translation>Meld deg på turneringen</translation>
    </message>
    <message numerus="yes">
      <source>Enter this one, and the {n} later cards come back if they fit.</source>
      <extracomment>Enter this one, and the {n} later card comes back if it fits.</extracomment>
      <translation>
        <numerusform>Legg inn dette, så kommer {n} senere kort tilbake hvis det passer.</numerusform>
        <numerusform>Legg inn dette, så kommer {n} senere kort tilbake hvis de passer.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every card is under its own suit and rank</source>
      <translation>Hvert kort ligger under riktig farge og valør</translation>
    </message>
    <message>
      <source>Every court card beats the numbers 4 to 7. Look for the rider on his horse.</source>
      <translation>Alle bildekort slår tallene 4 til 7. Se etter rytteren på hesten.</translation>
    </message>
    <message>
      <source>Every hand and all the play, for your friend to step through with the coach.</source>
      <translation>Alle hender og hele spillet, som vennen din kan gå gjennom med treneren.</translation>
    </message>
    <message numerus="yes">
      <source>Every point goes to your side</source>
      <extracomment>Every point is yours</extracomment>
      <translation>
        <numerusform>Alle poengene er dine</numerusform>
        <numerusform>Alle poengene er deres</numerusform>
      </translation>
    </message>
    <message>
      <source>Every point to {name}</source>
      <translation>Alle poengene til {name}</translation>
    </message>
    <message>
      <source>Every table has its own customs. You can set these on the game’s page.</source>
      <translation>Hvert bord har sine skikker. Du kan velge disse på spillets side.</translation>
    </message>
    <message numerus="yes">
      <source>Every trick goes to your side</source>
      <extracomment>Every trick is yours</extracomment>
      <translation>
        <numerusform>Alle stikkene er dine</numerusform>
        <numerusform>Alle stikkene er deres</numerusform>
      </translation>
    </message>
    <message>
      <source>Every trick to {name}</source>
      <translation>Alle stikkene til {name}</translation>
    </message>
    <message>
      <source>Everybody had to discard, and your partner threw a sword. You have one more sure trick.</source>
      <translation>Alle måtte kaste, og makker kastet et sverd. Du har ett sikkert stikk til.</translation>
    </message>
    <message>
      <source>Everybody passed. The next player deals.</source>
      <translation>Alle passet. Neste spiller gir.</translation>
    </message>
    <message>
      <source>Everybody usually follows on the first round. Spend {best} now, and keep {other} to duck later.</source>
      <translation>I første runde følger som regel alle farge. Bruk {best} nå, og spar {other} til å dukke senere.</translation>
    </message>
    <message>
      <source>Everyone drops their fraction. We start from this, because it is the only reading in which a single third stops a sola and leaves 20.</source>
      <translation>Alle stryker brøken sin. Vi går ut fra dette, fordi det er den eneste tolkningen der én tredel stopper en sola og gir 20.</translation>
    </message>
    <message>
      <source>Everyone followed suit, and the 3 takes the trick. The player on your right leads again.</source>
      <translation>Alle fulgte farge, og treeren tar stikket. Spilleren til høyre spiller ut igjen.</translation>
    </message>
    <message>
      <source>Everyone plays one card in turn, anticlockwise. The four cards make a trick, and the strongest card of the first suit played takes it. The player opposite is your partner.</source>
      <translation>Alle spiller ett kort etter tur, mot klokken. De fire kortene er et stikk, og det sterkeste kortet i fargen som ble spilt først, tar det. Rett overfor deg sitter makkeren din.</translation>
    </message>
    <message>
      <source>Except in a solissimo, the player on the dealer’s right leads. Any leader may signal. The discards lie face down as the new monte, which goes to whoever takes the last trick.</source>
      <translation>Unntatt i solissimo spiller den til høyre for giveren ut. Alle som spiller ut, kan gi signal. Kortene som legges bort, blir den nye monten, som ligger skjult og går til den som tar siste stikk.</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>Bytte</translation>
    </message>
    <message>
      <source>Exercise {number} of {count}</source>
      <translation>Øvelse {number} av {count}</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Ekspert</translation>
    </message>
    <message>
      <source>Explain a Surprising Card</source>
      <translation>Forklar et uventet kort</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Eksporter</translation>
    </message>
    <message numerus="yes">
      <source>Export {count} Matches</source>
      <extracomment>Export {count} Match</extracomment>
      <translation>
        <numerusform>Eksporter {count} parti</numerusform>
        <numerusform>Eksporter {count} partier</numerusform>
      </translation>
    </message>
    <message>
      <source>Extra points for being dealt three or four aces, 2s or 3s, or a suit’s ace, 2 and 3</source>
      <translation>Ekstrapoeng for å få utdelt tre eller fire ess, toere eller treere, eller ess, 2 og 3 i én farge</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rask</translation>
    </message>
    <message>
      <source>Feats</source>
      <translation>Bragder</translation>
    </message>
    <message>
      <source>Feed your partner</source>
      <translation>Smør makkers stikk</translation>
    </message>
    <message>
      <source>Few cards can stay under your {suit}, so they can wait. Throw {best}, which could win a trick.</source>
      <translation>Få kort kan dukke under dine {suit}, så de kan vente. Kast {best}, som kan vinne et stikk.</translation>
    </message>
    <message>
      <source>Few {suit} are left to be led, so {other} can wait. First throw {best}, which could win a trick.</source>
      <translation>Det er få {suit} igjen å spille ut, så {other} kan vente. Kast først {best}, som kan vinne et stikk.</translation>
    </message>
    <message>
      <source>Figure shown in the chart</source>
      <translation>Tall som vises i diagrammet</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>Tall</translation>
    </message>
    <message>
      <source>Find the best card</source>
      <translation>Finn det beste kortet</translation>
    </message>
    <message>
      <source>Find the best card, technique by technique.</source>
      <translation>Finn det beste kortet, teknikk for teknikk.</translation>
    </message>
    <message>
      <source>Find your napoletana, and lead one of its cards.</source>
      <translation>Finn napoletanaen din, og spill ut ett av kortene i den.</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>Greit</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Ferdig</translation>
    </message>
    <message>
      <source>Finish ahead of your rival in two rounds for the silver cup, or in all three for the gold.</source>
      <translation>Kom foran rivalen din i to runder for å få sølvpokalen, eller i alle tre for å få gullpokalen.</translation>
    </message>
    <message>
      <source>Finish the signal.</source>
      <translation>Fullfør signalet.</translation>
    </message>
    <message>
      <source>Finished matches, newest first</source>
      <translation>Fullførte partier, nyeste først</translation>
    </message>
    <message>
      <source>First lead of the match</source>
      <translation>Partiets første utspill</translation>
    </message>
    <message>
      <source>First lesson</source>
      <translation>Første leksjon</translation>
    </message>
    <message>
      <source>First place is shared, so another deal is played.</source>
      <translation>Førsteplassen er delt, så det spilles en giv til.</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>De første stegene</translation>
    </message>
    <message>
      <source>First throw {best}, which could put you on lead. {other} can probably be shed later.</source>
      <translation>Kast først {best}, som kan sette deg inn. {other} blir du trolig kvitt senere.</translation>
    </message>
    <message>
      <source>Five tricks out of five! Busso asks for the best card and a return, {last} says “my last”, and {more} says “I have more, but not the top ones”.</source>
      <translation>Fem stikk av fem! Busso ber om beste kort og fargen tilbake, {last} sier «mitt siste», og {more} sier «jeg har flere, men ikke de høyeste».</translation>
    </message>
    <message>
      <source>Flush out the ace</source>
      <translation>Jag ut esset</translation>
    </message>
    <message>
      <source>Follow suit with your weaker cup.</source>
      <translation>Følg farge med ditt svakeste beger.</translation>
    </message>
    <message>
      <source>Follow suit, with the 3 or the 2 of coins.</source>
      <translation>Følg farge, med treeren eller toeren i mynter.</translation>
    </message>
    <message>
      <source>Follow suit.</source>
      <translation>Følg farge.</translation>
    </message>
    <message>
      <source>Following suit</source>
      <translation>Følge farge</translation>
    </message>
    <message>
      <source>For example, you bid solo and take 6⅓ points. You score 4, and each opponent loses 2. With 5⅔ you would lose 4, and each of them would score 2.</source>
      <translation>For eksempel byr du solo og tar 6⅓ poeng. Du får 4, og hver motstander mister 2. Med 5⅔ ville du mistet 4, og de ville fått 2 hver.</translation>
    </message>
    <message>
      <source>For once, the ace of batons is a card that you want to take yourself.</source>
      <translation>For en gangs skyld er esset i staver et kort du vil ta selv.</translation>
    </message>
    <message>
      <source>For three: bid to play alone against two.</source>
      <translation>For tre: by for å spille alene mot to.</translation>
    </message>
    <message>
      <source>For three: the fourth hand lies open.</source>
      <translation>For tre: den fjerde hånden ligger åpen.</translation>
    </message>
    <message>
      <source>For two, three or four</source>
      <translation>For to, tre eller fire</translation>
    </message>
    <message>
      <source>For two, with half the cards in packets.</source>
      <translation>For to, med halve stokken i bunker.</translation>
    </message>
    <message>
      <source>Forced</source>
      <translation>Tvunget</translation>
    </message>
    <message>
      <source>Forgets nothing and keeps to the maxims, but never looks ahead.</source>
      <translation>Husker alt og følger tommelfingerreglene, men tenker aldri fremover.</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Funnet</translation>
    </message>
    <message>
      <source>Found the deck “{name}” in {files}</source>
      <translation>Fant kortstokken «{name}» i {files}</translation>
    </message>
    <message>
      <source>Four deals, the same for everybody</source>
      <translation>Fire giver, like for alle</translation>
    </message>
    <message>
      <source>Four play, and partners sit opposite. A pair counts its tricks together, keeps one total and makes a sola together. The match ends when a pair is out.</source>
      <translation>Dere er fire, og makkerne sitter overfor hverandre. Et par teller stikkene sammen, har én sum og tar sola sammen. Partiet slutter når et par er ute.</translation>
    </message>
    <message>
      <source>Four play, and the sides change with every deal. The first player calls a 3, and whoever holds it is their partner. Nobody else knows who that is until the card is played.</source>
      <translation>Fire spiller, og lagene skifter for hver giv. Første spiller etterlyser en treer, og den som har den, er makker. Ingen andre vet hvem det er før kortet blir spilt.</translation>
    </message>
    <message>
      <source>Four play, with ten cards each, and the partners change with every deal. There are no accusi or signals.</source>
      <translation>Fire spiller, med ti kort hver, og makkerne skifter for hver giv. Det spilles uten meldinger og signaler.</translation>
    </message>
    <message>
      <source>Four suits, and why a 3 beats a king.</source>
      <translation>Fire farger, og hvorfor en treer slår en konge.</translation>
    </message>
    <message>
      <source>Four swords fell on the first round and two on the second. You hold the other four, so even the 4 must win.</source>
      <translation>Fire sverd falt i første runde og to i andre. Du har de fire andre, så selv fireren må vinne.</translation>
    </message>
    <message>
      <source>Four tricks have gone, and you are on lead with nothing above a king.</source>
      <translation>Fire stikk er spilt, og du skal spille ut uten noe høyere enn en konge.</translation>
    </message>
    <message>
      <source>Fraction dropped</source>
      <translation>Strøket brøk</translation>
    </message>
    <message>
      <source>Fractions are dropped. For example, you take 6⅔ points, and pluck an ace while holding two others. You score 6 and 3, which makes 9.</source>
      <translation>Brøker strykes. For eksempel tar du 6⅔ poeng og plukker et ess mens du har to andre på hånden. Du får 6 og 3, til sammen 9.</translation>
    </message>
    <message>
      <source>Fractions are dropped. The first player to have 21 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Brøker strykes. Den som først har 21 etter en giv, vinner. Har begge det, vinner høyeste sum. Står det likt, spilles en giv til.</translation>
    </message>
    <message>
      <source>Fractions, to the last trick</source>
      <translation>Brøker, til siste stikk</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Built with Qt {version} and PySide6, under the LGPL.</source>
      <translation>Fri programvare under MIT-lisensen. Laget med Qt {version} og PySide6, under LGPL.</translation>
    </message>
    <message>
      <source>Friend or foe?</source>
      <translation>Venn eller fiende?</translation>
    </message>
    <message>
      <source>From two to eight. Three play without the 4 of cups, six without the 4s, and seven without the 4s and the 5 of cups. Two play with a stock, as in Tressette for two.</source>
      <translation>Fra to til åtte. Er dere tre, tas fireren i begre ut; er dere seks, alle firerne; og er dere sju, firerne og femmeren i begre. To spiller med talong, som i Tressette for to.</translation>
    </message>
    <message>
      <source>From {first} on {start} to {last} on {end}. Lowest {lowest}, highest {highest}.</source>
      <translation>Fra {first} ({start}) til {last} ({end}). Lavest {lowest}, høyest {highest}.</translation>
    </message>
    <message>
      <source>Full Rules</source>
      <translation>Alle reglene</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Game log</source>
      <translation>Spillogg</translation>
    </message>
    <message>
      <source>Gap across</source>
      <translation>Kolonneavstand</translation>
    </message>
    <message>
      <source>Gap down</source>
      <translation>Radavstand</translation>
    </message>
    <message>
      <source>Get off lead with {best} while somebody still has {suit}. {other} will lose just as well later.</source>
      <translation>Bli kvitt utspillet med {best} mens noen ennå har {suit}. {other} taper like godt senere.</translation>
    </message>
    <message>
      <source>Get off lead with {best}, which another player should have to beat. {other} may win the trick.</source>
      <translation>Bli kvitt utspillet med {best}, som en annen trolig må stikke. {other} kan vinne stikket.</translation>
    </message>
    <message>
      <source>Get rid of {best} now, at no risk. Kept, it may have to capture the ace of batons.</source>
      <translation>Bli kvitt {best} nå, uten risiko. Beholder du den, må den kanskje ta esset i staver.</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>Blir verre</translation>
    </message>
    <message>
      <source>Give a signal</source>
      <translation>Gi et signal</translation>
    </message>
    <message>
      <source>Give the ace of swords no chance to win a trick.</source>
      <translation>Ikke gi esset i sverd noen sjanse til å vinne et stikk.</translation>
    </message>
    <message>
      <source>Give them nothing</source>
      <translation>Ikke gi dem noe</translation>
    </message>
    <message>
      <source>Give up a trick with {best} now, while you can get back in. Your good cards can wait for the last trick.</source>
      <translation>Gi bort et stikk med {best} nå, mens du kan komme inn igjen. De gode kortene kan vente til siste stikk.</translation>
    </message>
    <message>
      <source>Give up the first round with {best}, and keep {other} to win a later one and run the suit.</source>
      <translation>Gi bort første runde med {best}, og spar {other} til å vinne en senere og ta fargen.</translation>
    </message>
    <message>
      <source>Give up the lead cheaply</source>
      <translation>Gi fra deg utspillet billig</translation>
    </message>
    <message>
      <source>Give up the lead now with {best}, and keep {other}: it is your way back in for the later tricks.</source>
      <translation>Gi fra deg utspillet nå med {best}, og spar {other}: det er inntaket ditt til de senere stikkene.</translation>
    </message>
    <message>
      <source>Give your partner a point.</source>
      <translation>Gi makker et poeng.</translation>
    </message>
    <message>
      <source>Give your partner as many points as you can.</source>
      <translation>Gi makker så mange poeng du kan.</translation>
    </message>
    <message>
      <source>Give {best} away while another player is taking the trick. Kept, it may count against you.</source>
      <translation>Gi bort {best} mens en annen tar stikket. Beholder du det, kan det telle mot deg.</translation>
    </message>
    <message>
      <source>Give {card}</source>
      <translation>Gi {card}</translation>
    </message>
    <message>
      <source>Go On Anyway</source>
      <translation>Fortsett likevel</translation>
    </message>
    <message>
      <source>Go for the sola</source>
      <translation>Gå for sola</translation>
    </message>
    <message>
      <source>Go on with the cards that you have chosen</source>
      <translation>Gå videre med kortene du har valgt</translation>
    </message>
    <message>
      <source>Go out in mid-deal on reaching the target</source>
      <translation>Gå ut midt i given når målet er nådd</translation>
    </message>
    <message>
      <source>Go straight to the games.</source>
      <translation>Gå rett til spillene.</translation>
    </message>
    <message>
      <source>Go through your play, and try other cards.</source>
      <translation>Gå gjennom spillet ditt, og prøv andre kort.</translation>
    </message>
    <message>
      <source>Go to Study, to set up a deal</source>
      <translation>Gå til Studie for å sette opp en giv</translation>
    </message>
    <message>
      <source>Go to the club</source>
      <translation>Gå til klubben</translation>
    </message>
    <message>
      <source>Go to the home screen</source>
      <translation>Gå til startsiden</translation>
    </message>
    <message>
      <source>Go to the next mistake</source>
      <translation>Gå til neste feil</translation>
    </message>
    <message>
      <source>Go to the previous mistake</source>
      <translation>Gå til forrige feil</translation>
    </message>
    <message>
      <source>Go up with {best} while it can win. Kept back, it may never take a trick.</source>
      <translation>Gå opp med {best} mens kortet kan vinne. Sparer du det, tar det kanskje aldri stikk.</translation>
    </message>
    <message>
      <source>Go up with {best}, or a later player may win this trick with the ace.</source>
      <translation>Gå opp med {best}, ellers kan en senere spiller vinne stikket med esset.</translation>
    </message>
    <message>
      <source>Go up with {best}: it wins the trick, or draws out the 3 and makes your ace good.</source>
      <translation>Gå opp med {best}: du vinner stikket, eller driver ut treeren og gjør esset ditt godt.</translation>
    </message>
    <message>
      <source>Go up with {best}: you need the lead to cash what is good in {suit}.</source>
      <translation>Gå opp med {best}: du trenger utspillet for å ta det som er godt i {suit}.</translation>
    </message>
    <message>
      <source>Go up with {best}: {card} is probably bare, and falls under it.</source>
      <translation>Gå opp med {best}: {card} er trolig singel og faller.</translation>
    </message>
    <message>
      <source>Go up with {best}: {other} lets the other side have this trick, and the lead with it.</source>
      <translation>Gå opp med {best}: {other} gir motparten dette stikket, og utspillet med det.</translation>
    </message>
    <message>
      <source>Going over your play…</source>
      <translation>Går gjennom spillet ditt…</translation>
    </message>
    <message>
      <source>Gold cup</source>
      <translation>Gullpokal</translation>
    </message>
    <message>
      <source>Green felt</source>
      <translation>Grønn filt</translation>
    </message>
    <message>
      <source>Guard your 2</source>
      <translation>Garder toeren</translation>
    </message>
    <message>
      <source>Guard your ace</source>
      <translation>Garder esset</translation>
    </message>
    <message>
      <source>Guarding an ace</source>
      <translation>Å gardere et ess</translation>
    </message>
    <message>
      <source>Had you played low, the last player could have brought the ace home for nothing.</source>
      <translation>Hadde du lagt lavt, kunne sistemann fått esset hjem gratis.</translation>
    </message>
    <message>
      <source>Hands…</source>
      <translation>Hender…</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Vanskelig</translation>
    </message>
    <message>
      <source>Have another try</source>
      <translation>Prøv igjen</translation>
    </message>
    <message>
      <source>Head to head, drawing from a stock after every trick.</source>
      <translation>Én mot én, og dere trekker fra talongen etter hvert stikk.</translation>
    </message>
    <message>
      <source>Help used</source>
      <translation>Hjelp brukt</translation>
    </message>
    <message>
      <source>Here is another deal. This time the player on your right calls. Listen, and look at your hand.</source>
      <translation>Her er en ny giv. Denne gangen etterlyser spilleren til høyre for deg. Hør etter, og se på hånden din.</translation>
    </message>
    <message>
      <source>Here is the surprise: the 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest.</source>
      <translation>Her kommer overraskelsen: treeren er det sterkeste kortet, så toeren, så esset. Dette er en hel farge, fra sterkest til svakest.</translation>
    </message>
    <message>
      <source>Here is your chance: a mere 7 of cups is led. Your knave is the strongest cup left, and it is worth a third.</source>
      <translation>Her er sjansen: utspillet er bare sjueren i begre. Knekten din er det sterkeste begeret som er igjen, og er verdt en tredel.</translation>
    </message>
    <message>
      <source>Here plucking is automatic. No rule book that we found settles this, so it is our own choice.</source>
      <translation>Her skjer plukkingen automatisk. Ingen regelbok vi har funnet, avgjør dette, så det er vårt eget valg.</translation>
    </message>
    <message>
      <source>High cards are a danger now, because they win tricks. An ace is winning this one, so here is a chance to lose one of yours.</source>
      <translation>Høye kort er farlige nå, for de tar stikk. Et ess leder dette, så her kan du bli kvitt ett av dine.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Hint</translation>
    </message>
    <message>
      <source>Hints</source>
      <comment>help used in a match</comment>
      <translation>Hint</translation>
    </message>
    <message>
      <source>History and &amp;Statistics…</source>
      <translation>Historikk og &amp;statistikk…</translation>
    </message>
    <message>
      <source>Hold up</source>
      <translation>Hold tilbake</translation>
    </message>
    <message>
      <source>Hold up: play {best} and keep {other}. It stops the other side from running {suit}.</source>
      <translation>Hold tilbake: spill {best} og behold {other}. Da får ikke motparten tatt {suit:def} sine.</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Hjem</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>Husregler…</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Husregler</translation>
    </message>
    <message numerus="yes">
      <source>House rules: {n} changed</source>
      <extracomment>House rules: {n} changed</extracomment>
      <translation>
        <numerusform>Husregler: {n} endret</numerusform>
        <numerusform>Husregler: {n} endret</numerusform>
      </translation>
    </message>
    <message>
      <source>How It Adds Up</source>
      <translation>Utregning</translation>
    </message>
    <message>
      <source>How a sola is scored, as described above.</source>
      <translation>Hvordan en sola føres, som beskrevet over.</translation>
    </message>
    <message>
      <source>How the last trick is scored, as described above.</source>
      <translation>Hvordan siste stikk telles, som beskrevet over.</translation>
    </message>
    <message>
      <source>Hunt it with low batons, and never hold the cards that catch it.</source>
      <translation>Jakt på det med lave staver, og sitt aldri med kortene som fanger det.</translation>
    </message>
    <message>
      <source>Hunting aces</source>
      <translation>Jakten på essene</translation>
    </message>
    <message>
      <source>I have more of the suit, but not the top ones</source>
      <translation>Jeg har flere i fargen, men ikke de høyeste</translation>
    </message>
    <message>
      <source>If the holder of the 4 of coins opens the match, they may lead any card, and they deal the second deal.</source>
      <translation>Hvis den som har fireren i mynter åpner partiet, kan utspillet være et hvilket som helst kort, og samme spiller gir neste gang.</translation>
    </message>
    <message>
      <source>If the maker’s total was 21 or more before the deal, they may choose to take 21 off it instead. That is the usual choice.</source>
      <translation>Hadde spilleren 21 eller mer før given, kan 21 i stedet trekkes fra egen sum. Det er det vanlige valget.</translation>
    </message>
    <message>
      <source>If you duck, will you get another chance to win a trick?</source>
      <translation>Hvis du dukker, får du en ny sjanse til å vinne et stikk?</translation>
    </message>
    <message>
      <source>If you leave now, which card will bring the lead straight back to you?</source>
      <translation>Hvis du går ut nå, hvilket kort gir deg utspillet rett tilbake?</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importer</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Importer kortstokk</translation>
    </message>
    <message>
      <source>Import these pictures as they are</source>
      <translation>Importer disse bildene som de er</translation>
    </message>
    <message>
      <source>Import would ask you to confirm: {question}.</source>
      <translation>Importen ville bedt deg bekrefte: {question}.</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importer…</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>Blir bedre</translation>
    </message>
    <message>
      <source>In Terziglio one player takes on the other two, and needs 6 of the 11 points. Everyone has twelve cards. The other four lie face down as the monte.</source>
      <translation>I Terziglio spiller én mot de to andre og trenger 6 av de 11 poengene. Alle har tolv kort. De fire siste ligger med baksiden opp og kalles monten.</translation>
    </message>
    <message>
      <source>In Traversone</source>
      <translation>I Traversone</translation>
    </message>
    <message>
      <source>In most games, yes. Here the 3, the 2 and the ace all beat the king.</source>
      <translation>I de fleste spill, ja. Her slår både 3, 2 og ess kongen.</translation>
    </message>
    <message>
      <source>In pairs, a trick that your partner takes is yours too. Give it blanks, and keep your points for the opponents’ tricks.</source>
      <translation>I par er et stikk som makker tar, også ditt. Legg småkort på det, og spar poengene til motstandernes stikk.</translation>
    </message>
    <message>
      <source>In the real deal: {points}.</source>
      <translation>I den ekte given: {points}.</translation>
    </message>
    <message>
      <source>In the review</source>
      <translation>I gjennomgangen</translation>
    </message>
    <message>
      <source>In this game your partner need not sit opposite. The player on the dealer’s right calls a 3, and whoever holds it is their partner for the deal, in secret.</source>
      <translation>I dette spillet trenger ikke makker å sitte rett overfor deg. Spilleren til høyre for giveren etterlyser en treer, og den som har den, er hemmelig makker i denne given.</translation>
    </message>
    <message>
      <source>In which suit can you be out of cards soonest?</source>
      <translation>I hvilken farge kan du raskest bli renons?</translation>
    </message>
    <message>
      <source>In which suit could your side take the most tricks?</source>
      <translation>I hvilken farge kan laget ditt ta flest stikk?</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>Unøyaktighet</translation>
    </message>
    <message>
      <source>Instant</source>
      <translation>Umiddelbar</translation>
    </message>
    <message>
      <source>Is there any sword left that can beat that one?</source>
      <translation>Finnes det noe sverd igjen som kan slå det?</translation>
    </message>
    <message>
      <source>It adds {worth} to each of the others.</source>
      <translation>De andre får {worth} poeng hver.</translation>
    </message>
    <message>
      <source>It adds {worth} to the other pair.</source>
      <translation>Det andre paret får {worth} poeng.</translation>
    </message>
    <message numerus="yes">
      <source>It appears here after about {n} more deals without undo or hints.</source>
      <extracomment>It appears here after about {n} more deal without undo or hints.</extracomment>
      <translation>
        <numerusform>Den vises her etter omtrent {n} giv til uten angring eller hint.</numerusform>
        <numerusform>Den vises her etter omtrent {n} giver til uten angring eller hint.</numerusform>
      </translation>
    </message>
    <message>
      <source>It beats the cards so far.</source>
      <translation>Det er høyest så langt.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in {n} days.</source>
      <extracomment>It comes back in {n} day.</extracomment>
      <translation>
        <numerusform>Den kommer igjen om {n} dag.</numerusform>
        <numerusform>Den kommer igjen om {n} dager.</numerusform>
      </translation>
    </message>
    <message>
      <source>It holds more than {limit} files. Choose one with just the deck in it.</source>
      <translation>Det er mer enn {limit} filer der. Velg en mappe eller et arkiv med bare kortstokken.</translation>
    </message>
    <message>
      <source>It holds no points.</source>
      <translation>Det gir ingen poeng.</translation>
    </message>
    <message>
      <source>It is a close choice.</source>
      <translation>Det er et jevnt valg.</translation>
    </message>
    <message>
      <source>It is one game all, and la bella decides.</source>
      <translation>Det står 1–1, og la bella avgjør.</translation>
    </message>
    <message>
      <source>It is played with Triestine cards, which you can choose in Preferences.</source>
      <translation>Det spilles med Trieste-kort, som du kan velge i Innstillinger.</translation>
    </message>
    <message>
      <source>It is the first trick, and you are last. You could lose it with the 4.</source>
      <translation>Det er første stikk, og du er sist. Du kunne tapt det med fireren.</translation>
    </message>
    <message>
      <source>It is worth {points}.</source>
      <translation>Det er verdt {points} poeng.</translation>
    </message>
    <message>
      <source>It is your turn, and {card} is not in your hand.</source>
      <translation>Det er din tur, og du har ikke {card}.</translation>
    </message>
    <message>
      <source>It is your turn.</source>
      <translation>Det er din tur.</translation>
    </message>
    <message numerus="yes">
      <source>It is {n} games all.</source>
      <extracomment>It is {n} game all.</extracomment>
      <translation>
        <numerusform>Dere har vunnet {n} parti hver.</numerusform>
        <numerusform>Dere har vunnet {n} partier hver.</numerusform>
      </translation>
    </message>
    <message>
      <source>It leaves partner on top.</source>
      <translation>Det lar makker beholde stikket.</translation>
    </message>
    <message>
      <source>It lets the trick go, points and all.</source>
      <translation>Det lar stikket gå, og gir poeng på kjøpet.</translation>
    </message>
    <message>
      <source>It lets the trick go.</source>
      <translation>Det lar stikket gå.</translation>
    </message>
    <message>
      <source>It puts points on partner’s trick.</source>
      <translation>Det smører makkers stikk.</translation>
    </message>
    <message>
      <source>It takes the trick.</source>
      <translation>Det tar stikket.</translation>
    </message>
    <message>
      <source>It takes {worth} off the total.</source>
      <translation>Summen går ned med {worth}.</translation>
    </message>
    <message>
      <source>Its folders go more than {limit} deep. Choose one with just the deck in it.</source>
      <translation>Mappene går mer enn {limit} nivåer ned. Velg en mappe eller et arkiv med bare kortstokken.</translation>
    </message>
    <message>
      <source>Its maker chooses</source>
      <translation>Spilleren velger</translation>
    </message>
    <message>
      <source>Judge your hand</source>
      <translation>Vurder hånden</translation>
    </message>
    <message>
      <source>Judged from the play so far. The coach sees no more than you do.</source>
      <translation>Dette bygger på spillet så langt. Treneren ser ikke mer enn deg.</translation>
    </message>
    <message>
      <source>Keep</source>
      <comment>a poor hand</comment>
      <translation>Behold</translation>
    </message>
    <message>
      <source>Keep a low card beside a 2 or an ace. Left alone, it must be played when the 3 is led.</source>
      <translation>Behold et lavt kort ved siden av en toer eller et ess. Står det alene, faller det når treeren spilles ut.</translation>
    </message>
    <message>
      <source>Keep a way out</source>
      <translation>Behold en utgang</translation>
    </message>
    <message>
      <source>Keep a winner with which to reach your long suit, and remember the last trick. With a poor hand, make sure of one whole point first.</source>
      <translation>Behold en innkomst til langfargen, og husk siste stikk. Med dårlige kort sikrer du først ett helt poeng.</translation>
    </message>
    <message>
      <source>Keep an entry</source>
      <translation>Behold et inntak</translation>
    </message>
    <message>
      <source>Keep an eye on who has points. While one player has them all, a small trick for you is cheaper than a sola. If that player is you, and your cards are the best left, take the rest. And give your points to whoever is winning the match, not to a player whose exit would end it too soon.</source>
      <translation>Følg med på hvem som har poeng. Så lenge én spiller har alle, er et lite stikk billigere for deg enn en sola. Er det du, og kortene dine er de beste som er igjen, tar du resten. Og gi poengene dine til den som leder partiet, ikke til en som ville ryke ut og avslutte det for tidlig.</translation>
    </message>
    <message>
      <source>Keep going: your next card has one clear answer too.</source>
      <translation>Fortsett: også neste kort har ett klart svar.</translation>
    </message>
    <message>
      <source>Keep low cards as cover</source>
      <translation>Behold lave kort som dekning</translation>
    </message>
    <message>
      <source>Keep off batons while you hold their ace: each round leaves it more exposed. Lead {best}.</source>
      <translation>Hold deg unna staver mens du har esset: hver runde gjør det mer utsatt. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Keep off their suit</source>
      <translation>Unngå fargen deres</translation>
    </message>
    <message>
      <source>Keep off {suit}: an opponent has {card}, and would take the lead and go on. Lead {best}.</source>
      <translation>Hold deg unna {suit}: en motstander har {card}, og ville ta stikket og fortsette. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Keep off {suit}: you cannot stop them, and an opponent who wins may run the suit. Lead {best}.</source>
      <translation>Hold deg unna {suit}: du kan ikke stoppe dem, og en motstander som vinner, kan ta for fargen. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Keep that for now. The word describes your swords, so lead one of those.</source>
      <translation>Spar det foreløpig. Ordet beskriver sverdene dine, så spill ut ett av dem.</translation>
    </message>
    <message>
      <source>Keep that one. Batons are your weakest suit, and the 4, 5 and 6 are worth nothing.</source>
      <translation>Behold det kortet. Staver er din svakeste farge, og fireren, femmeren og sekseren er ikke verdt noe.</translation>
    </message>
    <message>
      <source>Keep the 3 of batons, and the 6 with it. A 4 is the least that you can give.</source>
      <translation>Behold treeren i staver, og sekseren sammen med den. En firer er det minste du kan gi.</translation>
    </message>
    <message>
      <source>Keep the guards of {card} while a higher card is out. {best} is easier to spare.</source>
      <translation>Behold garderingen til {card} så lenge et høyere kort er ute. {best} er lettere å unnvære.</translation>
    </message>
    <message>
      <source>Keep the small {suit}, so that your high ones can wait for {card}. Throw {best}.</source>
      <translation>Behold dine små {suit}, så de høye kan vente på {card}. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep their suit stopped</source>
      <translation>Behold stopperen</translation>
    </message>
    <message>
      <source>Keep this hand. It has few points, but should take more than new cards would.</source>
      <translation>Behold hånden. Den har få poeng, men bør ta mer enn nye kort ville gjort.</translation>
    </message>
    <message>
      <source>Keep your 2. Once the 3 has gone, it is the top cup.</source>
      <translation>Behold toeren. Når treeren er borte, er den det høyeste begeret.</translation>
    </message>
    <message>
      <source>Keep your batons, for the 3 will need small ones beside it.</source>
      <translation>Behold stavene, for treeren vil trenge småkort ved siden av seg.</translation>
    </message>
    <message>
      <source>Keep your honours: they may yet catch an ace, or make another accuso. Try the 5 or the 6 of batons.</source>
      <translation>Spar honnørene: de kan ennå fange et ess, eller gi en ny melding. Prøv femmeren eller sekseren i staver.</translation>
    </message>
    <message>
      <source>Keep your long suits and your 3 of swords. Choose a card again to take it back.</source>
      <translation>Behold langfargene og treeren i sverd. Velg et kort igjen for å ta det tilbake.</translation>
    </message>
    <message>
      <source>Keep your winners</source>
      <translation>Behold vinnerne</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: behind {card}, even the small ones take tricks. Part with {best}.</source>
      <translation>Behold alle {suit:def} dine: bak {card} tar selv de små stikk. Gi fra deg {best}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: even the small ones can take tricks later. Throw {best}.</source>
      <translation>Behold alle {suit:def} dine: selv de små kan ta stikk senere. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: once {card} has gone, they can take several tricks. Throw {best}.</source>
      <translation>Hold {suit:def} samlet: når {card} er borte, kan de ta flere stikk. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: they are your best chance of the last trick. Throw {best}.</source>
      <translation>Behold alle dine {suit}: de gir best sjanse til siste stikk. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as a guard, or {card} may fall under a higher card. Throw {best}.</source>
      <translation>Behold {other} som gardering, ellers kan {card} falle under et høyere kort. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as a guard, so that {card} can still stop their suit. Throw {best}.</source>
      <translation>Behold {other} som gardering, så {card} fortsatt kan stoppe fargen deres. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover for your ace, which must not be forced out on a baton lead. Play {best}.</source>
      <translation>Behold {other} som dekning for esset, så det ikke tvinges ut av et utspill i staver. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover, or {card} may be left to capture the ace. Play {best}.</source>
      <translation>Behold {other} som dekning, ellers må kanskje {card} ta esset. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover: without it, {card} is more likely to win a costly trick. Play {best}.</source>
      <translation>Behold {other} som dekning: ellers vinner {card} oftere et dyrt stikk. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as your way out, or you may be stuck on lead, collecting discards. Play {best}.</source>
      <translation>Behold {other} som utgang, ellers kan du bli sittende inne og samle avkast. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other} beside {card}, which can then wait for the ace. Throw {best}.</source>
      <translation>Behold {other} ved siden av {card}, som da kan vente på esset. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep {other} for the last trick, which is worth a whole point. Play {best} now.</source>
      <translation>Spar {other} til siste stikk, som er verdt et helt poeng. Spill {best} nå.</translation>
    </message>
    <message>
      <source>Keep {other} over the ace: while you hold it, no opponent can cash that ace safely. Play {best}.</source>
      <translation>Behold {other} over esset: så lenge du har den, kan ingen motstander trygt ta for esset. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other} to follow suit with, so that {card} can wait for the last trick. Throw {best}.</source>
      <translation>Behold {other} til å følge farge med, så {card} kan vente på siste stikk. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep {other} to stop the suit: cashed, it may draw only small cards and make {card} good. Lead {best}.</source>
      <translation>Behold {other} som stopper: nå faller kanskje bare småkort, og så står {card}. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Keep {other} to stop the suit: cashing it only sets up their {suit}. Lead {best}.</source>
      <translation>Behold {other} som stopper: tar du for kortet, godspiller du bare {suit:def} deres. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Keep {other} with your 2: together they stand up to the 3, and can get you in. Play {best}.</source>
      <translation>Behold {other} sammen med toeren: de står imot treeren og kan få deg inn. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other}, so that {card} can wait for the right trick. Throw {best}.</source>
      <translation>Behold {other}, så {card} kan vente på det rette stikket. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it can still catch the ace. Throw {best} instead.</source>
      <translation>Behold {other}: den kan fortsatt fange esset. Kast heller {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it guards {card}. Part with {best} instead.</source>
      <translation>Behold {other}, som garderer {card}. Gi heller fra deg {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is what stops the other side from running {suit}. Throw {best}.</source>
      <translation>Behold {other}: det er det som stopper motparten i {suit}. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is your only way to reach partner’s {suit}. Throw {best}.</source>
      <translation>Behold {other}: det er eneste vei til makkers {suit}. Kast {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is your way back on lead, to make your {suit}. Play {best}.</source>
      <translation>Behold {other}: det er inntaket ditt til {suit:def}. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: with the cards still to come, it may complete an accuso. Play {best}.</source>
      <translation>Behold {other}: med kortene som kommer, kan det bli en melding. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: without it your 2 is bare, and falls under the 3. Play {best}.</source>
      <translation>Behold {other}: ellers står toeren bar og faller for treeren. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: without it your ace is bare, and falls to {card}. Play {best}.</source>
      <translation>Behold {other}: ellers står esset bart og faller for {card}. Spill {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: you need its trick. Part with {best} instead.</source>
      <translation>Behold {other}: du trenger det stikket. Gi heller fra deg {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: your ace needs its guards while the 3 and the 2 are out. Play {best}.</source>
      <translation>Behold {other}: esset trenger gardering så lenge treeren og toeren er ute. Spill {best}.</translation>
    </message>
    <message>
      <source>Keeping a way out</source>
      <translation>Å ha en vei ut</translation>
    </message>
    <message>
      <source>King, knight and knave are the court cards. Where they carry a letter, it is R for re, C for cavallo and F for fante.</source>
      <translation>Konge, rytter og knekt er bildekortene. Har de en bokstav, er det R for re (konge), C for cavallo (rytter) og F for fante (knekt).</translation>
    </message>
    <message>
      <source>Knock in your long, strong suit: coins.</source>
      <translation>Bank i den lange, sterke fargen din: mynter.</translation>
    </message>
    <message>
      <source>Knock in your strong suit</source>
      <translation>Bank i den sterke fargen</translation>
    </message>
    <message>
      <source>Knock instead! Your word denies an honour, but your {suit} are headed by {card}.</source>
      <translation>Bank heller! Ordet ditt benekter honnør, men i {suit} har du {card}.</translation>
    </message>
    <message>
      <source>Knock only when a suit is first led. By now, partner has seen a round of {suit}.</source>
      <translation>Bank bare første gang en farge spilles ut. Makker har allerede sett en runde i {suit}.</translation>
    </message>
    <message>
      <source>Knock with your lowest coin, and keep the high ones for later.</source>
      <translation>Si busso med din laveste mynt, og spar de høye til senere.</translation>
    </message>
    <message>
      <source>Knock! Your {suit} are long and headed by {card}, and silence tells partner that they are not.</source>
      <translation>Bank! Du er lang i {suit} med {card} på topp, og taushet sier makker det motsatte.</translation>
    </message>
    <message>
      <source>Know when your small cards have become winners.</source>
      <translation>Vit når småkortene dine er blitt vinnere.</translation>
    </message>
    <message>
      <source>Knows the maxims, and now and then plans ahead, mostly on lead.</source>
      <translation>Kan tommelfingerreglene og legger av og til en plan, helst i utspill.</translation>
    </message>
    <message>
      <source>La bella</source>
      <translation>La bella</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Språk</translation>
    </message>
    <message>
      <source>Language, sound, names</source>
      <translation>Språk, lyd, navn</translation>
    </message>
    <message>
      <source>Last Trick</source>
      <translation>Forrige stikk</translation>
    </message>
    <message>
      <source>Last trick</source>
      <translation>Forrige stikk</translation>
    </message>
    <message>
      <source>Last trick</source>
      <comment>of a deal, which scores</comment>
      <translation>Siste stikk</translation>
    </message>
    <message>
      <source>Lattice</source>
      <translation>Gitter</translation>
    </message>
    <message>
      <source>Lead a card that nobody can beat.</source>
      <translation>Spill ut et kort ingen kan slå.</translation>
    </message>
    <message>
      <source>Lead a coin.</source>
      <translation>Spill ut en mynt.</translation>
    </message>
    <message>
      <source>Lead a loser</source>
      <translation>Spill ut en taper</translation>
    </message>
    <message>
      <source>Lead a low baton, which gives nothing away.</source>
      <translation>Spill ut en lav stav, som ikke gir bort noe.</translation>
    </message>
    <message>
      <source>Lead either card.</source>
      <translation>Spill ut ett av kortene.</translation>
    </message>
    <message>
      <source>Lead from honours</source>
      <translation>Utspill fra honnører</translation>
    </message>
    <message>
      <source>Lead from the dummy</source>
      <translation>Spill ut fra blindemann</translation>
    </message>
    <message>
      <source>Lead one of your three best cups.</source>
      <translation>Spill ut ett av dine tre beste begre.</translation>
    </message>
    <message>
      <source>Lead the 4 of swords.</source>
      <translation>Spill ut fireren i sverd.</translation>
    </message>
    <message>
      <source>Lead the 5 of cups.</source>
      <translation>Spill ut femmeren i begre.</translation>
    </message>
    <message>
      <source>Lead the 7 of swords from its packet.</source>
      <translation>Spill ut sjueren i sverd fra bunken.</translation>
    </message>
    <message>
      <source>Lead the card that cannot lose.</source>
      <translation>Spill ut kortet som ikke kan tape.</translation>
    </message>
    <message>
      <source>Lead the card that gives the lead away.</source>
      <translation>Spill ut kortet som setter en annen inn.</translation>
    </message>
    <message>
      <source>Lead the card that is surest to lose.</source>
      <translation>Spill ut kortet som er sikrest på å tape.</translation>
    </message>
    <message>
      <source>Lead the dummy’s ace.</source>
      <translation>Spill ut blindemanns ess.</translation>
    </message>
    <message>
      <source>Lead the suit that your partner kept.</source>
      <translation>Spill ut fargen makker beholdt.</translation>
    </message>
    <message>
      <source>Lead the weakest card in your hand.</source>
      <translation>Spill ut det svakeste kortet du har.</translation>
    </message>
    <message>
      <source>Lead to partner</source>
      <translation>Spill mot makker</translation>
    </message>
    <message>
      <source>Lead your 3 of coins.</source>
      <translation>Spill ut treeren i mynter.</translation>
    </message>
    <message>
      <source>Lead your last coin.</source>
      <translation>Spill ut den siste mynten din.</translation>
    </message>
    <message>
      <source>Lead your lowest cup.</source>
      <translation>Spill ut ditt laveste beger.</translation>
    </message>
    <message>
      <source>Lead your stronger sword.</source>
      <translation>Spill ut ditt sterkeste sverd.</translation>
    </message>
    <message>
      <source>Lead {best} for partner to take, and keep {other} for a trick of its own.</source>
      <translation>Spill ut {best} til makker, og behold {other} til et eget stikk.</translation>
    </message>
    <message>
      <source>Lead {best} to draw out the 3. That clears the way for the ace, if partner has it.</source>
      <translation>Spill ut {best} for å drive ut treeren. Det baner vei for esset, hvis makker har det.</translation>
    </message>
    <message>
      <source>Lead {best} to drive out {card} at once, and set up the suit. {other} does not force it out.</source>
      <translation>Spill ut {best} for å drive ut {card} straks og godspille fargen. {other} tvinger det ikke ut.</translation>
    </message>
    <message>
      <source>Lead {best} to drive out {card}. Once it has gone, your {suit} will take tricks.</source>
      <translation>Spill ut {best} for å drive ut {card}. Etterpå tar {suit:def} dine stikk.</translation>
    </message>
    <message>
      <source>Lead {best} to flush out the ace. You have low batons enough to stay under it.</source>
      <translation>Spill ut {best} for å jage ut esset. Du har nok lave staver til å holde deg under det.</translation>
    </message>
    <message>
      <source>Lead {best} to flush out the ace. You have no baton that could capture it.</source>
      <translation>Spill ut {best} for å jage ut esset. Du har ingen stav som kan ta det.</translation>
    </message>
    <message>
      <source>Lead {best} to force out {card}, before it can become part of an accuso.</source>
      <translation>Spill ut {best} for å tvinge ut {card} før det blir en melding av det.</translation>
    </message>
    <message>
      <source>Lead {best} to partner, who should be able to take it. Kept, its point may go to the other side.</source>
      <translation>Spill ut {best} til makker, som bør kunne ta det. Beholder du det, kan poenget gå til motparten.</translation>
    </message>
    <message>
      <source>Lead {best} towards partner, who has a better chance of taking that than of taking {other}.</source>
      <translation>Spill {best} mot makker, som har større sjanse til å ta det stikket enn etter {other}.</translation>
    </message>
    <message>
      <source>Lead {best} while the others can probably still follow. Kept, it may win a trick full of discards.</source>
      <translation>Spill ut {best} mens de andre trolig kan følge farge. Senere kan kortet vinne et stikk fullt av avkast.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the ace falls if it is short of guards, while {other} lets it win.</source>
      <translation>Spill ut {best}, fra toppen: esset faller hvis det mangler gardering, mens {other} lar det vinne.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the ace falls under your high cards if it is short of guards.</source>
      <translation>Spill ut {best}, fra toppen: esset faller under dine høye kort hvis det mangler gardering.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the missing {suit} should fall, and the rest of yours will run.</source>
      <translation>Spill ut {best}, fra toppen: {suit:def} som er ute, bør falle, og resten av dine står.</translation>
    </message>
    <message>
      <source>Lead {best}, not a small one: it forces out a high card, and sets up your other {suit}.</source>
      <translation>Spill ut {best}, ikke et småkort: det tvinger ut et høyt kort og godspiller {suit:def} dine.</translation>
    </message>
    <message>
      <source>Lead {best}, not a small one: it takes {card} to beat it, and that sets up your other {suit}.</source>
      <translation>Spill ut {best}, ikke et småkort: bare {card} kan stikke, og det godspiller {suit:def} dine.</translation>
    </message>
    <message>
      <source>Lead {best}, to win or force out a high card. {other} lets even {card} take the trick.</source>
      <translation>Spill ut {best}, for å vinne eller tvinge ut et høyt kort. Etter {other} kan selv {card} ta stikket.</translation>
    </message>
    <message>
      <source>Lead {best}, which should lose just as well. Keep {other}, the surer loser, for later.</source>
      <translation>Spill ut {best}, som trolig taper like godt. Spar {other}, den sikreste taperen, til senere.</translation>
    </message>
    <message>
      <source>Lead {best}: it has a better chance than {other} of being beaten, and of losing you the lead.</source>
      <translation>Spill ut {best}: det blir oftere stukket enn {other}, så du blir kvitt utspillet.</translation>
    </message>
    <message>
      <source>Lead {best}: it will probably hold the trick, while {other} is more likely to lose the lead.</source>
      <translation>Spill ut {best}, som trolig holder stikket. Med {other} mister du oftere utspillet.</translation>
    </message>
    <message>
      <source>Lead {best}: the ace has probably no guard left, and must then fall under it.</source>
      <translation>Spill ut {best}: esset står trolig bart nå, og må da falle.</translation>
    </message>
    <message>
      <source>Leading {other} strips a guard from {card}, which is safer if the others lead that suit. Lead {best}.</source>
      <translation>Spiller du ut {other}, mister {card} en gardering. Det er tryggere at andre spiller fargen. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Leads {suit}, as partner asked.</source>
      <translation>Spiller ut {suit}, slik makker ba om.</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Lær</translation>
    </message>
    <message>
      <source>Learned last week, and remembers only the trick before.</source>
      <translation>Lærte spillet i forrige uke og husker bare siste stikk.</translation>
    </message>
    <message>
      <source>Leave the 3 and the 2 on the table: you will get them anyway. Choose a packet again to take it back.</source>
      <translation>La treeren og toeren ligge: du får dem uansett. Velg en bunke igjen for å legge den tilbake.</translation>
    </message>
    <message>
      <source>Leave your short suits for the others to open.</source>
      <translation>La de andre åpne de korte fargene dine.</translation>
    </message>
    <message>
      <source>Leave {other} on the table: an honour is plucked anyway, and uncovers another card. Take {best}.</source>
      <translation>La {other} ligge: en honnør plukkes uansett, og avdekker et nytt kort. Ta {best}.</translation>
    </message>
    <message>
      <source>Left and Right choose a card, Enter plays it.</source>
      <translation>Venstre og høyre pil velger et kort, Enter spiller det.</translation>
    </message>
    <message>
      <source>Left margin</source>
      <translation>Venstremarg</translation>
    </message>
    <message>
      <source>Length and House Rules…</source>
      <translation>Lengde og husregler…</translation>
    </message>
    <message>
      <source>Length is still worth leading. But a busso would promise an honour, and your partner might lose an ace by trusting it.</source>
      <translation>Lengden er fortsatt verdt å spille. Men busso ville lovet en honnør, og makker kunne mistet et ess på å stole på det.</translation>
    </message>
    <message>
      <source>Length, company and house rules of {game}</source>
      <translation>Lengde, selskap og husregler i {game}</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Leksjon</translation>
    </message>
    <message>
      <source>Lesson: {title}</source>
      <translation>Leksjon: {title}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Leksjoner</translation>
    </message>
    <message>
      <source>Let the Computer Finish</source>
      <translation>La datamaskinen fullføre</translation>
    </message>
    <message>
      <source>Let this round go with {best}. Keep {other} to win a later one, and make the rest of the suit.</source>
      <translation>La denne runden gå med {best}. Spar {other} til å vinne en senere og ta resten av fargen.</translation>
    </message>
    <message>
      <source>Let this trick go with {best}. {other} can get you in later, in time for the last trick.</source>
      <translation>La dette stikket gå med {best}. {other} kan få deg inn senere, i tide til siste stikk.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Nivå</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Lisenser</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Lyse</translation>
    </message>
    <message>
      <source>Line: expected points. ◆ Mistake.</source>
      <translation>Linjen viser forventede poeng, ◆ en feil.</translation>
    </message>
    <message>
      <source>Liscio</source>
      <translation>Liscio</translation>
    </message>
    <message>
      <source>Liscio and piombo</source>
      <translation>Liscio og piombo</translation>
    </message>
    <message>
      <source>Load partner’s trick</source>
      <translation>Legg poeng på makkers stikk</translation>
    </message>
    <message>
      <source>Look at both hands before you lead. An ace is usually a risky lead, but the dummy’s is safe: you hold the 3 of that suit.</source>
      <translation>Se på begge hendene før du spiller ut. Et ess er vanligvis et farlig utspill, men blindemanns er trygt: du har treeren i fargen.</translation>
    </message>
    <message>
      <source>Look back at the play so far</source>
      <translation>Se tilbake på spillet så langt</translation>
    </message>
    <message>
      <source>Lose a trick now to win several later.</source>
      <translation>Tap ett stikk nå for å vinne flere senere.</translation>
    </message>
    <message>
      <source>Lose the loser first, and count before you choose.</source>
      <translation>Tap taperen først, og tell før du velger.</translation>
    </message>
    <message>
      <source>Lose with high cards</source>
      <translation>Tap med høye kort</translation>
    </message>
    <message>
      <source>Lose with your highest card, and win while it is cheap.</source>
      <translation>Tap med ditt høyeste kort, og vinn mens det er billig.</translation>
    </message>
    <message>
      <source>Lose {best} now, and keep {other} for the last trick, which is worth a whole point.</source>
      <translation>Tap {best} nå, og spar {other} til siste stikk, som er verdt et helt poeng.</translation>
    </message>
    <message>
      <source>Losing a trick now would leave you with nearly all the points. Can you take them all?</source>
      <translation>Taper du et stikk nå, sitter du igjen med nesten alle poengene. Kan du ta alle?</translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a match</comment>
      <translation>Tapt</translation>
    </message>
    <message>
      <source>Lost for want of a point</source>
      <translation>Tapt fordi poenget mangler</translation>
    </message>
    <message>
      <source>Lovely!</source>
      <translation>Nydelig!</translation>
    </message>
    <message>
      <source>Low cards are your safety, so do not waste them. When you lose a trick, play the highest card that still loses. On a suit’s first round, when you are last and the trick is cheap, spend a 3 or a 2. Once somebody after you may have none of the suit, stay under.</source>
      <translation>Lave kort er sikkerheten din, så ikke sløs med dem. Når du taper et stikk, legger du det høyeste kortet som fortsatt taper. I første runde av en farge, når du er sist og stikket er billig, bruker du en treer eller toer. Så snart noen etter deg kan være renons, holder du deg under.</translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, all {n} of your choices were sound.</source>
      <extracomment>Luck apart, your one choice was sound.</extracomment>
      <translation>
        <numerusform>Ser vi bort fra flaks, tok du {n} valg, og det var godt.</numerusform>
        <numerusform>Ser vi bort fra flaks, var alle de {n} valgene dine gode.</numerusform>
      </translation>
    </message>
    <message>
      <source>Luck apart, you made no mistake.</source>
      <translation>Ser vi bort fra flaks, gjorde du ingen feil.</translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, you made {n} small slips.</source>
      <extracomment>Luck apart, you made {n} small slip.</extracomment>
      <translation>
        <numerusform>Flaks til side gjorde du {n} liten glipp.</numerusform>
        <numerusform>Flaks til side gjorde du {n} små glipper.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, {n} mistakes cost you about {points} points.</source>
      <extracomment>Luck apart, {n} mistake cost you about {points} points.</extracomment>
      <translation>
        <numerusform>Flaks til side kostet {n} feil deg omtrent {points} poeng.</numerusform>
        <numerusform>Flaks til side kostet {n} feil deg omtrent {points} poeng.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, {n} mistakes hurt your chances in the match.</source>
      <extracomment>Luck apart, {n} mistake hurt your chances in the match.</extracomment>
      <translation>
        <numerusform>Flaks til side svekket {n} feil sjansene dine i partiet.</numerusform>
        <numerusform>Flaks til side svekket {n} feil sjansene dine i partiet.</numerusform>
      </translation>
    </message>
    <message>
      <source>Majolica</source>
      <translation>Majolika</translation>
    </message>
    <message>
      <source>Make no bid</source>
      <translation>Ikke gi noe bud</translation>
    </message>
    <message>
      <source>Make sure of the trick with {best}, then go on with your {suit}. {other} may lose the lead.</source>
      <translation>Sikre stikket med {best}, og fortsett med {suit:def}. {other} kan miste utspillet.</translation>
    </message>
    <message>
      <source>Make your choice on the table, and the coach will say what it thinks.</source>
      <translation>Velg på bordet, så sier treneren hva den mener.</translation>
    </message>
    <message>
      <source>Many tables say liscio for striscio, and piombo for volo. You can choose the words in Preferences.</source>
      <translation>Ved mange bord sier man liscio for striscio og piombo for volo. Du kan velge ordene i Innstillinger.</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partier</translation>
    </message>
    <message>
      <source>Matches won</source>
      <translation>Partier vunnet</translation>
    </message>
    <message>
      <source>Means to count the cards, and loses track as the deal goes on.</source>
      <translation>Prøver å telle kortene, men mister tråden utover i given.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Middels</translation>
    </message>
    <message>
      <source>Mind the accusi</source>
      <translation>Tenk på meldingene</translation>
    </message>
    <message>
      <source>Mind the batons</source>
      <translation>Pass på stavene</translation>
    </message>
    <message>
      <source>Mind the score: after {other} the match is as good as lost. {best} keeps a chance.</source>
      <translation>Se på stillingen: etter {other} er partiet så godt som tapt. {best} gir en sjanse.</translation>
    </message>
    <message>
      <source>Mind the score: after {other} the match is lost. With {best} you can still win it.</source>
      <translation>Se på stillingen: etter {other} er partiet tapt. Med {best} kan du fortsatt vinne.</translation>
    </message>
    <message>
      <source>Mind the score: more points would win the match for your partner, not for you. Play {best}.</source>
      <translation>Se på stillingen: flere poeng ville gitt partiet til makker, ikke til deg. Spill {best}.</translation>
    </message>
    <message>
      <source>Mind the score: only {best} can still win the match. After {other} it is lost.</source>
      <translation>Se på stillingen: bare {best} kan fortsatt vinne partiet. Etter {other} er det tapt.</translation>
    </message>
    <message>
      <source>Mind the score: {best} all but makes sure of the match, and {other} puts it at risk.</source>
      <translation>Se på stillingen: {best} sikrer nesten partiet, mens {other} setter det på spill.</translation>
    </message>
    <message>
      <source>Mind the score: {other} would put a player out while you are behind. Play {best}.</source>
      <translation>Se på stillingen: {other} ville sendt en spiller ut mens du ligger bak. Spill {best}.</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Feil</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>Feil</translation>
    </message>
    <message>
      <source>Mixed</source>
      <comment>levels</comment>
      <translation>Blandet</translation>
    </message>
    <message>
      <source>Monte</source>
      <translation>Monte</translation>
    </message>
    <message>
      <source>More games</source>
      <translation>Flere spill</translation>
    </message>
    <message>
      <source>Mouse and keys</source>
      <translation>Mus og taster</translation>
    </message>
    <message>
      <source>Move things along</source>
      <translation>Få opp farten</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Lyd av</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Min kortstokk</translation>
    </message>
    <message>
      <source>My mistakes</source>
      <translation>Mine feil</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Navn</translation>
    </message>
    <message>
      <source>Name of the deck</source>
      <translation>Navn på kortstokken</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Navn</translation>
    </message>
    <message>
      <source>Napoletana of {suit}</source>
      <translation>Napoletana i {suit}</translation>
    </message>
    <message>
      <source>Neapolitan</source>
      <translation>Napolitansk</translation>
    </message>
    <message>
      <source>Nearly the same picture, so a card may be there twice: {files}.</source>
      <translation>Disse bildene er nesten like, så et kort kan være med to ganger: {files}.</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Aldri</translation>
    </message>
    <message>
      <source>Never be left on lead with cards that nobody can beat.</source>
      <translation>Bli aldri sittende inne med kort ingen kan slå.</translation>
    </message>
    <message>
      <source>New Cards</source>
      <translation>Nye kort</translation>
    </message>
    <message>
      <source>New in your hand</source>
      <translation>Nytt på hånden</translation>
    </message>
    <message>
      <source>New to Italian cards?</source>
      <translation>Er italienske kort nytt for deg?</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Neste</translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation>Neste giv</translation>
    </message>
    <message>
      <source>Next Lesson</source>
      <translation>Neste leksjon</translation>
    </message>
    <message>
      <source>Next Puzzle</source>
      <translation>Neste oppgave</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Neste kort</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>Neste leksjon</translation>
    </message>
    <message>
      <source>Next mistake</source>
      <translation>Neste feil</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Neste måned</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Nei</translation>
    </message>
    <message>
      <source>No accuso</source>
      <translation>Ingen melding</translation>
    </message>
    <message>
      <source>No ace, 2 or 3 is left in another hand.</source>
      <translation>Ingen ess, toere eller treere er igjen på de andre hendene.</translation>
    </message>
    <message>
      <source>No card has carried a message yet.</source>
      <translation>Ingen av kortene har fortalt noe ennå.</translation>
    </message>
    <message>
      <source>No card that is out beats {other}, so it would win. Lead {best}, which can lose you the lead.</source>
      <translation>Ingen kort som er ute, slår {other}, så du ville vinne. Spill ut {best}, som kan gi fra seg utspillet.</translation>
    </message>
    <message>
      <source>No card was played.</source>
      <translation>Ingen kort ble spilt.</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Ingen klar endring</translation>
    </message>
    <message>
      <source>No deals yet</source>
      <translation>Ingen giver ennå</translation>
    </message>
    <message>
      <source>No finished matches yet</source>
      <translation>Ingen fullførte partier ennå</translation>
    </message>
    <message>
      <source>No mistakes to show</source>
      <translation>Ingen feil å vise</translation>
    </message>
    <message>
      <source>No opponent can beat {best} now. Cash it while you have the lead, or it may be lost.</source>
      <translation>Ingen motspiller kan stikke {best} nå. Ta for det mens du har utspillet, ellers kan det gå tapt.</translation>
    </message>
    <message>
      <source>No opponent can beat {best} on this trick. Bring it home: kept, it may be lost.</source>
      <translation>Ingen motspiller kan stikke {best} i dette stikket. Få det hjem: sparer du det, kan det gå tapt.</translation>
    </message>
    <message>
      <source>No opponent can beat {other}, so it needs no saving: it is a trick of its own. Play {best}.</source>
      <translation>Ingen motstander kan slå {other}, så det trenger ikke berges: det tar sitt eget stikk. Spill {best}.</translation>
    </message>
    <message>
      <source>No opponent has any {suit}, so yours are all good. Run them now, starting with {best}.</source>
      <translation>Ingen motspiller har {suit}, så alle dine er gode. Ta dem nå, og begynn med {best}.</translation>
    </message>
    <message>
      <source>No opponent has any {suit}: {other} would win, and collect their discards. Lead {best}.</source>
      <translation>Ingen motspiller har {suit}: {other} ville vunnet og samlet avkastene deres. Spill ut {best}.</translation>
    </message>
    <message>
      <source>No other hand can beat it.</source>
      <translation>Ingen andre kan slå det.</translation>
    </message>
    <message>
      <source>No pictures were found. Cards can be PNG, JPEG, GIF, BMP or SVG files; links are not followed.</source>
      <translation>Fant ingen bilder. Kortene kan være PNG-, JPEG-, GIF-, BMP- eller SVG-filer; lenker følges ikke.</translation>
    </message>
    <message>
      <source>No rating in this game yet</source>
      <translation>Ingen rating i dette spillet ennå</translation>
    </message>
    <message>
      <source>No rule book that we found settles how the last trick counts in Traversone, so you may choose.</source>
      <translation>Ingen regelbok vi har funnet, avgjør hvordan siste stikk teller i Traversone, så du kan velge.</translation>
    </message>
    <message>
      <source>No rule book that we found settles the target, or how partners share their points, so these are our own choices.</source>
      <translation>Ingen regelbok vi har funnet, avgjør målet eller hvordan makkerne deler poengene, så dette er våre egne valg.</translation>
    </message>
    <message>
      <source>No sola: the points count</source>
      <translation>Ingen sola: poengene teller</translation>
    </message>
    <message>
      <source>No such matches yet</source>
      <translation>Ingen slike partier ennå</translation>
    </message>
    <message>
      <source>No undo or hints</source>
      <translation>Uten angring og hint</translation>
    </message>
    <message>
      <source>No unfinished matches</source>
      <translation>Ingen uferdige partier</translation>
    </message>
    <message>
      <source>No {suit} left.</source>
      <translation>Er tom for {suit}.</translation>
    </message>
    <message>
      <source>No, let me play</source>
      <translation>Nei, la meg spille</translation>
    </message>
    <message>
      <source>Nobody Remembers</source>
      <translation>Ingen husker</translation>
    </message>
    <message>
      <source>Nobody can follow in cups, so even the 4 would win, and the ace of batons could be thrown on it.</source>
      <translation>Ingen kan følge i begre, så selv fireren ville vunnet, og esset i staver kunne blitt kastet på.</translation>
    </message>
    <message>
      <source>Nobody can lead a baton to you. The 3 of swords is your only way in, so it is worth more than one of them.</source>
      <translation>Ingen kan spille en stav til deg. Treeren i sverd er din eneste innkomst, så den er verdt mer enn en av dem.</translation>
    </message>
    <message>
      <source>Nobody can lead a baton, so the ace can wait for the next discard. The 3 of swords could have put you on lead for good.</source>
      <translation>Ingen kan spille ut staver, så esset kan vente til neste avkast. Treeren i sverd kunne satt deg inne for godt.</translation>
    </message>
    <message>
      <source>Nobody else can lead {suit}, so {other} can wait. First throw {best}, which could put you on lead.</source>
      <translation>Ingen andre kan spille ut {suit}, så {other} kan vente. Kast først {best}, som kan sette deg inn.</translation>
    </message>
    <message>
      <source>Nobody else has {suit}, so {best} wins only if you lead it. Cash it before giving up the lead.</source>
      <translation>Ingen andre har {suit}, så {best} vinner bare i ditt eget utspill. Ta stikket før du gir fra deg utspillet.</translation>
    </message>
    <message>
      <source>None</source>
      <comment>accusi</comment>
      <translation>Nei</translation>
    </message>
    <message>
      <source>None of your cards can be beaten</source>
      <translation>Ingen kan slå kortene dine</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <source>Not on this sheet</source>
      <translation>Ikke på dette arket</translation>
    </message>
    <message>
      <source>Not that one. Lead the ace of cups, while your 3 is there to protect it.</source>
      <translation>Ikke det kortet. Spill ut esset i begre mens du har treeren til å beskytte det.</translation>
    </message>
    <message>
      <source>Not that one. Look for the suit in which you hold the ace, the 2 and the 3.</source>
      <translation>Ikke det. Se etter fargen der du har ess, 2 og 3.</translation>
    </message>
    <message>
      <source>Not this time</source>
      <translation>Ikke denne gangen</translation>
    </message>
    <message>
      <source>Not yet.</source>
      <translation>Ikke ennå.</translation>
    </message>
    <message>
      <source>Not {choice} either. Try another.</source>
      <translation>Ikke {choice} heller. Prøv noe annet.</translation>
    </message>
    <message>
      <source>Nothing beats the 3, so your ace is safe on it. Now the 2 can never catch it.</source>
      <translation>Ingenting slår treeren, så esset ditt er trygt på den. Nå kan toeren aldri fange det.</translation>
    </message>
    <message>
      <source>Nothing can beat {best} on this trick. Bring it home now, and keep {other} to win another.</source>
      <translation>Ingenting kan slå {best} i dette stikket. Berg det nå, og behold {other} til å vinne et annet.</translation>
    </message>
    <message>
      <source>Nothing still out beats it.</source>
      <translation>Ingen kort som er ute, slår det.</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Nå</translation>
    </message>
    <message>
      <source>Now a whole deal, from the first card to the count. You and the player opposite want aces, court cards and the last trick. Here is the order of the cards once more.</source>
      <translation>Nå en hel giv, fra første kort til opptellingen. Du og spilleren rett overfor vil ha ess, bildekort og siste stikk. Her er rekkefølgen på kortene en gang til.</translation>
    </message>
    <message>
      <source>Now everybody can see the dummy. It plays in its own turn, so your hand is dimmed. You hold the ace of swords, and need a safe trick to put it on.</source>
      <translation>Nå kan alle se blindemann. Blindemann spiller i sin egen tur, så hånden din er nedtonet. Du har esset i sverd og trenger et trygt stikk å legge det på.</translation>
    </message>
    <message>
      <source>Now for the other end of the order. The low numbers hold no surprises: 7 beats 6, and 6 beats 5.</source>
      <translation>Så til den andre enden. De lave tallene byr ikke på overraskelser: 7 slår 6, og 6 slår 5.</translation>
    </message>
    <message>
      <source>Now go back to losing, for the ace of batons is still out. Choose with care: nobody else has any cups left.</source>
      <translation>Nå gjelder det å tape igjen, for esset i staver er fortsatt ute. Velg med omhu: ingen andre har begre igjen.</translation>
    </message>
    <message>
      <source>Now it is your own turn, and the dummy is dimmed. Its 3 cannot be beaten, and its tricks count for you.</source>
      <translation>Nå er det din egen tur, og blindemann er nedtonet. Treeren der kan ikke slås, og blindemanns stikk teller for deg.</translation>
    </message>
    <message>
      <source>Now it is your partner who says busso, in cups.</source>
      <translation>Nå er det makker som sier busso, i begre.</translation>
    </message>
    <message>
      <source>Now lead. “{signal}” tells your partner: “{meaning}”</source>
      <translation>Spill ut. «{signal}» sier til makker: «{meaning}»</translation>
    </message>
    <message>
      <source>Now the same deal with {card}.</source>
      <translation>Nå samme giv med {card}.</translation>
    </message>
    <message>
      <source>Number of deals</source>
      <translation>Antall giver</translation>
    </message>
    <message>
      <source>Numbered &amp;Deal…</source>
      <translation>Nummerert &amp;giv…</translation>
    </message>
    <message>
      <source>Numbered Deal</source>
      <translation>Nummerert giv</translation>
    </message>
    <message>
      <source>Off by default.</source>
      <translation>Av som standard.</translation>
    </message>
    <message>
      <source>Oh no!</source>
      <translation>Å nei!</translation>
    </message>
    <message>
      <source>On average {best} is better than {other} by {points} points.</source>
      <translation>I snitt er {best} {points} poeng bedre enn {other}.</translation>
    </message>
    <message>
      <source>On by default.</source>
      <translation>På som standard.</translation>
    </message>
    <message>
      <source>On one’s own turn, they count only if declared just before one’s first card, so silence proves nothing. The table declares yours, unless you turn that off in Preferences.</source>
      <translation>Melder man på egen tur, må det skje rett før man spiller sitt første kort, så den som tier, kan likevel ha noe. Bordet melder for deg, med mindre du slår det av i Innstillinger.</translation>
    </message>
    <message>
      <source>On small cards and large hands</source>
      <translation>På små kort og store hender</translation>
    </message>
    <message>
      <source>On the eastern Adriatic the game goes clockwise, to 41. Each player declares accusi just before their first card, and there is no volo. Choose Trešeta when you start a match to play it so.</source>
      <translation>På østsiden av Adriaterhavet spilles det med klokken, til 41. Hver spiller melder rett før sitt første kort, og volo brukes ikke. Velg Trešeta når du starter et parti for å spille slik.</translation>
    </message>
    <message>
      <source>Once somebody has 21 at the end of a deal, the highest total wins. If the leaders are level, another deal is played.</source>
      <translation>Når noen har 21 etter en giv, vinner høyeste sum. Står det likt i teten, spilles en giv til.</translation>
    </message>
    <message>
      <source>Once that card has gone, what will stop their ace?</source>
      <translation>Når det kortet er borte, hva skal stoppe esset deres?</translation>
    </message>
    <message>
      <source>One card back or forward</source>
      <translation>Ett kort tilbake eller fram</translation>
    </message>
    <message>
      <source>One card is clearly the best, given all that you can know. Play it.</source>
      <translation>Ut fra alt du kan vite, er ett kort klart best. Spill det.</translation>
    </message>
    <message>
      <source>One of the three now knows that they are with you. To find out which, lead a sure winner and see who adds points to it.</source>
      <translation>En av de tre vet nå at dere er på lag. For å finne ut hvem spiller du ut en sikker vinner og ser hvem som legger poeng på den.</translation>
    </message>
    <message>
      <source>One of them can win at any time. The other may never have another chance.</source>
      <translation>Det ene kan vinne når som helst. Det andre får kanskje aldri en ny sjanse.</translation>
    </message>
    <message>
      <source>One of your cards costs more than all the others together.</source>
      <translation>Ett av kortene dine koster mer enn alle de andre til sammen.</translation>
    </message>
    <message>
      <source>One of your cups is sure to win a trick. Would you rather see that trick first?</source>
      <translation>Ett av begrene dine vinner helt sikkert et stikk. Er det ikke bedre med et du allerede ser?</translation>
    </message>
    <message>
      <source>One of your winners must go. Throw {best}, and keep {other}, which is a whole point.</source>
      <translation>En av vinnerne dine må gå. Kast {best}, og behold {other}, som er et helt poeng.</translation>
    </message>
    <message>
      <source>One player takes all ten tricks.</source>
      <translation>Én spiller tar alle ti stikkene.</translation>
    </message>
    <message>
      <source>One player took every trick.</source>
      <translation>Én spiller tok alle stikkene.</translation>
    </message>
    <message>
      <source>One point for the ace and a third for the 3: this trick brings your side 1⅓.</source>
      <translation>Ett poeng for esset og en tredel for treeren: stikket gir laget ditt 1⅓.</translation>
    </message>
    <message>
      <source>One round has drawn half of the coins that were out. Your 2 guards the suit, and the 3 of swords is your way back.</source>
      <translation>Én runde har trukket ut halvparten av myntene som var ute. Toeren passer på fargen, og treeren i sverd er veien tilbake.</translation>
    </message>
    <message>
      <source>One side takes all ten tricks.</source>
      <translation>Ett lag tar alle ti stikkene.</translation>
    </message>
    <message>
      <source>One suit has been led three times. How many of its cards can be left?</source>
      <translation>Én farge er spilt ut tre ganger. Hvor mange kort kan være igjen i den?</translation>
    </message>
    <message>
      <source>One third in somebody else’s tricks stops a sola. The player who tried then scores 20, and the others nothing.</source>
      <translation>Én tredel i en annens stikk stopper en sola. Den som prøvde, får da 20, og de andre ingenting.</translation>
    </message>
    <message>
      <source>One third is all it takes. The sola is stopped, and every point that your rival has taken now counts.</source>
      <translation>Én tredel er alt som skal til. Solaen er stoppet, og nå teller hvert poeng rivalen har tatt.</translation>
    </message>
    <message>
      <source>One to go. In Traversone the last trick is worth a third, and a sola needs that third too.</source>
      <translation>Ett igjen. I Traversone er siste stikk verdt en tredel, og en sola trenger den også.</translation>
    </message>
    <message>
      <source>One trick back or forward</source>
      <translation>Ett stikk tilbake eller fram</translation>
    </message>
    <message>
      <source>Only higher {suit} are out, so {other} can duck. First throw {best}, which could win a trick.</source>
      <translation>Bare høyere {suit} er ute, så {other} kan dukke. Kast først {best}, som kan vinne et stikk.</translation>
    </message>
    <message>
      <source>Only one coin is out, and whoever holds it must follow suit.</source>
      <translation>Bare én mynt er ute, og den som har den, må følge farge.</translation>
    </message>
    <message>
      <source>Only one rule limits what you may play: if you hold a card of the suit that was led, you must play that suit. This is called following suit.</source>
      <translation>Bare én regel begrenser hva du kan spille: har du kort i fargen som ble spilt ut, må du spille den fargen. Det kalles å følge farge.</translation>
    </message>
    <message>
      <source>Only partner can beat {best}. Lead it, so that your side can run its {suit}.</source>
      <translation>Bare makker kan slå {best}. Spill ut kortet, så kan deres side ta sine {suit}.</translation>
    </message>
    <message>
      <source>Only the 3 and the 2 beat an ace.</source>
      <translation>Bare treeren og toeren slår et ess.</translation>
    </message>
    <message>
      <source>Only the 3 and the 2 of batons can take the ace when batons are led. Without them, lead batons and flush it out before it can be thrown on a trick of yours. With one of them, be rid of it at the first safe moment, but never in front of a player who may hold the ace.</source>
      <translation>Bare treeren og toeren i staver kan ta esset når staver spilles ut. Uten dem spiller du staver og jager det fram før det kan kastes på et av dine stikk. Har du en av dem, kvitter du deg med den ved første trygge anledning, men aldri foran en spiller som kan ha esset.</translation>
    </message>
    <message>
      <source>Only the 7 was out. One high coin draws it, and then your three blanks are good too.</source>
      <translation>Bare sjueren var ute. Én høy mynt trekker den ut, og så er de tre småkortene dine også gode.</translation>
    </message>
    <message>
      <source>Only the ace and the knave of coins are out. The 3 of batons would win a trick now, but you will need it later. First a low coin goes, to drive out the ace.</source>
      <translation>Bare esset og knekten i mynter er ute. Treeren i staver ville vunnet et stikk nå, men du trenger den senere. Først går en lav mynt, for å drive ut esset.</translation>
    </message>
    <message>
      <source>Only the ace is still out in {suit}. Lead {best}, and it must fall.</source>
      <translation>Bare esset er ute i {suit}. Spill ut {best}, så må det falle.</translation>
    </message>
    <message>
      <source>Only the called card is proof. Lead its suit, and let your partner take the trick with it.</source>
      <translation>Bare det etterlyste kortet er bevis. Spill ut i den fargen, og la makker ta stikket med det.</translation>
    </message>
    <message>
      <source>Only the contract counts: {other} may take more points, but {best} wins the deal more often.</source>
      <translation>Bare kontrakten teller: {other} kan gi flere poeng, men {best} vinner given oftere.</translation>
    </message>
    <message>
      <source>Only the last of the deal</source>
      <translation>Bare det siste i given</translation>
    </message>
    <message>
      <source>Only the two defenders may signal. Accusi count for all four hands, but cards from two hands never combine.</source>
      <translation>Bare de to motspillerne kan gi signaler. Meldinger teller for alle fire hender, men kort fra to hender kan aldri settes sammen.</translation>
    </message>
    <message>
      <source>Only the two defenders may signal. Turn this off to play in silence.</source>
      <translation>Bare de to motspillerne kan gi signaler. Slå av for å spille i taushet.</translation>
    </message>
    <message>
      <source>Only whole points count, and {other} is likelier to complete one. Play {best}.</source>
      <translation>Bare hele poeng teller, og {other} fullfører oftere ett. Spill {best}.</translation>
    </message>
    <message>
      <source>Only whole points count, so each side drops its fraction. Your 7⅓ becomes 7, and their 4⅓ becomes 4.</source>
      <translation>Bare hele poeng teller, så hvert lag stryker brøken. Lagets 7⅓ blir 7, og motstandernes 4⅓ blir 4.</translation>
    </message>
    <message>
      <source>Only your first look at a deal counts, up to any undo or hint.</source>
      <translation>Bare første gang du ser en giv teller, fram til du angrer eller ber om hint.</translation>
    </message>
    <message>
      <source>Only {name} can have {card}.</source>
      <translation>Bare {name} kan ha {card}.</translation>
    </message>
    <message>
      <source>Open Anyway</source>
      <translation>Åpne likevel</translation>
    </message>
    <message>
      <source>Open Preferences</source>
      <translation>Åpne Innstillinger</translation>
    </message>
    <message>
      <source>Open a Match</source>
      <translation>Åpne et parti</translation>
    </message>
    <message>
      <source>Open a deal that a friend has sent</source>
      <translation>Åpne en giv som en venn har sendt</translation>
    </message>
    <message>
      <source>Open a saved match</source>
      <translation>Åpne et lagret parti</translation>
    </message>
    <message>
      <source>Open the line that a friend has sent you.</source>
      <translation>Åpne linjen som en venn har sendt deg.</translation>
    </message>
    <message>
      <source>Open these pages</source>
      <translation>Åpne disse sidene</translation>
    </message>
    <message>
      <source>Open your long suit</source>
      <translation>Åpne langfargen</translation>
    </message>
    <message>
      <source>Open your long suit with {best}. That is where your small cards can become tricks.</source>
      <translation>Åpne langfargen med {best}. Det er der småkortene dine kan bli til stikk.</translation>
    </message>
    <message>
      <source>Open your longest suit</source>
      <translation>Åpne i din lengste farge</translation>
    </message>
    <message>
      <source>Open your longest suit. With four or more cards and the 3 or the 2, knock; without an honour, never. Lead low when you hold one honour, or the 3 and the ace, so that your partner can help. With the 3 and the 2, or the 2 and the ace, lead an honour.</source>
      <translation>Åpne i din lengste farge. Med fire kort eller flere og treeren eller toeren sier du busso; uten honnør aldri. Spill lavt med én honnør, eller med treer og ess, så makker kan hjelpe. Med treer og toer, eller toer og ess, spiller du en honnør.</translation>
    </message>
    <message>
      <source>Opens {suit} in silence, so it is not a suit to knock in.</source>
      <translation>Åpner i {suit} uten å si noe, og har altså ikke kort til å banke.</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Motstander</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Motstandere</translation>
    </message>
    <message>
      <source>Opposite you, its cards are yours to play. In either other seat, you and a partner defend.</source>
      <translation>Rett overfor deg spiller du blindemanns kort. På de to andre plassene er du og en makker motspillere.</translation>
    </message>
    <message>
      <source>Opposite you: you play it</source>
      <translation>Overfor deg: du fører spillet</translation>
    </message>
    <message>
      <source>Or stop after</source>
      <translation>Eller bare</translation>
    </message>
    <message>
      <source>Or take all {worth} for a sola.</source>
      <translation>Eller ta alle {worth} og få sola.</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Rekkefølge</translation>
    </message>
    <message>
      <source>Order of the cards</source>
      <translation>Kortenes rekkefølge</translation>
    </message>
    <message>
      <source>Order of the ranks</source>
      <translation>Valørenes rekkefølge</translation>
    </message>
    <message>
      <source>Order of the suits</source>
      <translation>Rekkefølge på fargene</translation>
    </message>
    <message>
      <source>Order of your hand</source>
      <translation>Sortering av hånden</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Annet</translation>
    </message>
    <message>
      <source>Other aces</source>
      <translation>Andre ess</translation>
    </message>
    <message>
      <source>Other ideas</source>
      <translation>Andre ideer</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Au!</translation>
    </message>
    <message>
      <source>Ouch! The player on your right takes 11⅓ points in a single trick.</source>
      <translation>Au! Spilleren til høyre får 11⅓ poeng i ett eneste stikk.</translation>
    </message>
    <message>
      <source>Out</source>
      <comment>eliminated</comment>
      <translation>Ute</translation>
    </message>
    <message>
      <source>Overtake partner with {best}: it wins now and gives you the lead, while later it may be captured.</source>
      <translation>Stikk over makker med {best}: nå vinner kortet og gir deg utspillet, senere kan det bli fanget.</translation>
    </message>
    <message>
      <source>Overtake partner with {best}: your good {suit} take tricks only if you have the lead.</source>
      <translation>Stikk over makker med {best}: det som er godt i {suit}, tar stikk bare hvis du har utspillet.</translation>
    </message>
    <message>
      <source>Packet {number}</source>
      <translation>Bunke {number}</translation>
    </message>
    <message>
      <source>Packets</source>
      <translation>Bunker</translation>
    </message>
    <message>
      <source>Panels and dialogs</source>
      <translation>Paneler og dialoger</translation>
    </message>
    <message>
      <source>Part with the right cards</source>
      <translation>Gi fra deg de riktige kortene</translation>
    </message>
    <message>
      <source>Part with your smallest cards first: {best}, not {other}.</source>
      <translation>Gi fra deg de minste kortene først: {best}, ikke {other}.</translation>
    </message>
    <message>
      <source>Part with {best}: in so weak a suit it would only be captured.</source>
      <translation>Gi fra deg {best}: i en så svak farge blir kortet bare fanget.</translation>
    </message>
    <message>
      <source>Part with {best}: it has no higher card beside it, and is easily captured in the play.</source>
      <translation>Gi fra deg {best}: det har ingen høyere kort ved siden av seg, og fanges lett.</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>Makker</translation>
    </message>
    <message>
      <source>Partner</source>
      <comment>as a subject</comment>
      <translation>Makker</translation>
    </message>
    <message>
      <source>Partner</source>
      <comment>on a name plate</comment>
      <translation>Makker</translation>
    </message>
    <message>
      <source>Partner asked for {suit}, and is waiting for the suit to come back. Lead {best}.</source>
      <translation>Makker ba om {suit} og venter på fargen i retur. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Partner expects {best}. Little is lost with {other}, but it breaks the conventions.</source>
      <translation>Makker venter {best}. Du taper lite på {other}, men bryter med konvensjonene.</translation>
    </message>
    <message>
      <source>Partner has no {suit} left, so {other} would run into the opponents’ higher cards. Lead {best}.</source>
      <translation>Makker er tom for {suit}, så {other} møter bare motstandernes høyere kort. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Partner has no {suit}, and cannot help {other}. Lead {best}, which partner may be able to win.</source>
      <translation>Makker har ingen {suit}, og kan ikke hjelpe {other}. Spill ut {best}, som makker kanskje kan vinne.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}, and leading them would expose it. Lead {best}.</source>
      <translation>Makker har esset i {suit}, og et utspill der blottstiller det. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}. Lead {best} to draw out the 3, and the ace is then good.</source>
      <translation>Makker har esset i {suit}. Spill ut {best} for å drive ut treeren, så står esset.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}. Lead {best} towards it, to help it home.</source>
      <translation>Makker har esset i {suit}. Spill {best} mot det, for å hjelpe det hjem.</translation>
    </message>
    <message>
      <source>Partner has {card}, and can take this trick. Do not waste {other} on it: play {best}.</source>
      <translation>Makker har {card} og kan ta dette stikket. Ikke sløs bort {other}: spill {best}.</translation>
    </message>
    <message>
      <source>Partner has {card}. Lead {best} to put partner in, and keep the lead on your side.</source>
      <translation>Makker har {card}. Spill ut {best} for å sette makker inn, så beholder dere utspillet.</translation>
    </message>
    <message>
      <source>Partner has {card}. Let it win, by leading {best}, and keep {other} for a trick of its own.</source>
      <translation>Makker har {card}. Spill ut {best}, så makker vinner, og behold {other} til et eget stikk.</translation>
    </message>
    <message>
      <source>Partner knocked in {suit}, and should be able to win there. Lead {best} to put partner in.</source>
      <translation>Makker banket i {suit}, og bør kunne vinne der. Spill ut {best} for å sette makker inn.</translation>
    </message>
    <message>
      <source>Partner knocked, which asks for your best card. Play {best}, then lead the suit back.</source>
      <translation>Makker banket, og ber om ditt beste kort. Spill {best}, og spill så fargen tilbake.</translation>
    </message>
    <message>
      <source>Partner knocked, which asks for your best card. Play {best}: {other} says you have no better.</source>
      <translation>Makker banket, og ber om ditt beste kort. Spill {best}: {other} sier at du ikke har bedre.</translation>
    </message>
    <message>
      <source>Partner may well have the ace of {suit}, and leading them would expose it. Lead {best}.</source>
      <translation>Makker kan godt ha esset i {suit}, og et utspill der blottstiller det. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Partner may well take this trick, so put {best} on it. Kept, it is more often lost.</source>
      <translation>Makker kan godt ta dette stikket, så legg på {best}. Sparer du kortet, går det oftere tapt.</translation>
    </message>
    <message>
      <source>Partner probably has the ace of {suit}. Lead {best}, to help it home.</source>
      <translation>Makker har trolig esset i {suit}. Spill ut {best} for å hjelpe det hjem.</translation>
    </message>
    <message>
      <source>Partner probably has {card}. Lead {best} to put partner in: {other} would get less help.</source>
      <translation>Makker har trolig {card}. Spill ut {best} for å sette makker inn: {other} ville få mindre hjelp.</translation>
    </message>
    <message>
      <source>Partner threw {suit} away and cannot help there, so do not lead away from {card}. Lead {best}.</source>
      <translation>Makker kastet {suit} og kan ikke hjelpe der, så ikke spill ut fra {card}. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Partner threw {suit} away, which shows weakness there: {other} would get no help. Lead {best}.</source>
      <translation>Makker kastet {suit}, og er altså svak der: {other} får ingen hjelp. Spill ut {best}.</translation>
    </message>
    <message>
      <source>Partner will probably take this trick, so load it with {best}. Kept, it is more often lost.</source>
      <translation>Makker tar trolig dette stikket, så legg på {best}. Sparer du kortet, går det oftere tapt.</translation>
    </message>
    <message>
      <source>Partners agree on what their signals promise. The computer keeps to these conventions, and expects them of you. The honours are the 3, the 2 and the ace.</source>
      <translation>Makkere er enige om hva signalene lover. Datamaskinen holder seg til disse konvensjonene, og venter det samme av deg. Honnørene er treeren, toeren og esset.</translation>
    </message>
    <message>
      <source>Partners may not discuss their cards. But whoever leads may say one of three words: busso, {last} or {more}. The opponents hear it too.</source>
      <translation>Makkere får ikke snakke om kortene. Men den som spiller ut, kan si ett av tre ord: busso, {last} eller {more}. Motstanderne hører det også.</translation>
    </message>
    <message>
      <source>Partners sit opposite and count their tricks together. The ace of batons is an ordinary ace, and the last trick takes the fractions, so every deal is worth 11. A pair that takes all 11 gives them to the other pair instead. The first pair to reach 21 loses.</source>
      <translation>Makkerne sitter overfor hverandre og teller stikkene sammen. Esset i staver er et vanlig ess, og siste stikk tar brøkene, så hver giv er verdt 11. Et par som tar alle 11, gir dem til det andre paret i stedet. Det første paret som når 21, taper.</translation>
    </message>
    <message>
      <source>Partners sit opposite each other, and everyone is dealt ten cards. Each side tries to take the valuable cards in its tricks, and to win the last trick.</source>
      <translation>Makkerne sitter rett overfor hverandre, og alle får ti kort. Hvert lag prøver å få de verdifulle kortene i stikkene sine, og å ta siste stikk.</translation>
    </message>
    <message>
      <source>Partners!</source>
      <translation>Makkere!</translation>
    </message>
    <message>
      <source>Partner’s card can still be beaten, so do not risk {other} on it. Play {best}.</source>
      <translation>Makkers kort kan fortsatt stikkes, så ikke sett {other} på spill. Spill {best}.</translation>
    </message>
    <message>
      <source>Partner’s card may not hold. Go up with {best}, so that the trick stays on your side.</source>
      <translation>Makkers kort holder kanskje ikke. Gå opp med {best}, så stikket blir på din side.</translation>
    </message>
    <message>
      <source>Partner’s trick does not need {other}, which can win one of its own. Play {best}.</source>
      <translation>Makkers stikk trenger ikke {other}, som kan vinne sitt eget. Spill {best}.</translation>
    </message>
    <message>
      <source>Pas&amp;te a Deal</source>
      <translation>&amp;Lim inn en giv</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a bid</comment>
      <translation>Pass</translation>
    </message>
    <message>
      <source>Paste a Deal</source>
      <translation>Lim inn en giv</translation>
    </message>
    <message>
      <source>Paste a deal</source>
      <translation>Lim inn en giv</translation>
    </message>
    <message>
      <source>Piacentine</source>
      <translation>Piacentinsk</translation>
    </message>
    <message>
      <source>Pick a partner from the steps</source>
      <translation>Velg en makker fra trappen</translation>
    </message>
    <message>
      <source>Pick an opponent from the steps</source>
      <translation>Velg en motspiller fra trappen</translation>
    </message>
    <message>
      <source>Pick the cards as they were dealt.</source>
      <translation>Velg kortene slik de ble delt ut.</translation>
    </message>
    <message>
      <source>Pick two packets, and pluck from the others.</source>
      <translation>Velg to bunker, og plukk fra de andre.</translation>
    </message>
    <message>
      <source>Pick your packets</source>
      <translation>Velg bunkene</translation>
    </message>
    <message>
      <source>Picking</source>
      <translation>Bunkevalg</translation>
    </message>
    <message>
      <source>Piombo</source>
      <translation>Piombo</translation>
    </message>
    <message>
      <source>Place the Grid Yourself…</source>
      <translation>Plasser rutenettet selv…</translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation>Planlegg sluttspillet</translation>
    </message>
    <message>
      <source>Plan the last trick</source>
      <translation>Planlegg siste stikk</translation>
    </message>
    <message>
      <source>Plan the two hands as one: win with a 3 in one, and add the ace from the other. In defence, look at the dummy before you lead, and keep your aces away from its 3s and 2s.</source>
      <translation>Planlegg de to hendene som én: vinn med en treer fra den ene, og legg på esset fra den andre. I motspill ser du på blindemann før du spiller ut, og holder essene unna treerne og toerne der.</translation>
    </message>
    <message>
      <source>Planning the last trick</source>
      <translation>Å planlegge siste stikk</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a card</comment>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a game</comment>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>tab of the preferences</comment>
      <translation>Under spill</translation>
    </message>
    <message>
      <source>Play Again</source>
      <translation>Spill igjen</translation>
    </message>
    <message>
      <source>Play It Anyway</source>
      <translation>Spill det likevel</translation>
    </message>
    <message>
      <source>Play Round {number}</source>
      <translation>Spill runde {number}</translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation>Spill denne given</translation>
    </message>
    <message>
      <source>Play a Match</source>
      <translation>Spill et parti</translation>
    </message>
    <message>
      <source>Play a card</source>
      <translation>Spille et kort</translation>
    </message>
    <message>
      <source>Play a coin that leaves the trick to your partner.</source>
      <translation>Spill en mynt som lar makker få stikket.</translation>
    </message>
    <message>
      <source>Play a forced card for me</source>
      <translation>Spill tvungne kort for meg</translation>
    </message>
    <message>
      <source>Play a match to the end and it is kept here, ready to review, with your statistics.</source>
      <translation>Spill et parti ferdig, så havner det her, klart til gjennomgang, sammen med statistikken din.</translation>
    </message>
    <message>
      <source>Play a numbered deal</source>
      <translation>Spill en nummerert giv</translation>
    </message>
    <message>
      <source>Play and say “{signal}”</source>
      <translation>Spill og si «{signal}»</translation>
    </message>
    <message>
      <source>Play at an Even Table</source>
      <translation>Spill ved et jevnt bord</translation>
    </message>
    <message>
      <source>Play for every trick, since a cappotto doubles the stake. {best} gives the best chance of it.</source>
      <translation>Spill for alle stikkene, for cappotto dobler innsatsen. {best} gir størst sjanse.</translation>
    </message>
    <message>
      <source>Play for the contract</source>
      <translation>Spill for kontrakten</translation>
    </message>
    <message>
      <source>Play for the match</source>
      <translation>Spill for partiet</translation>
    </message>
    <message>
      <source>Play for the match, not the deal: at this score {best} wins it more often than {other}.</source>
      <translation>Spill for partiet, ikke for given: med denne stillingen vinner {best} oftere enn {other}.</translation>
    </message>
    <message>
      <source>Play from the dummy’s hand now</source>
      <translation>Spill fra blindemanns hånd nå</translation>
    </message>
    <message>
      <source>Play from your own hand now</source>
      <translation>Spill fra din egen hånd nå</translation>
    </message>
    <message>
      <source>Play in two pairs</source>
      <translation>Spill i to par</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>Gjør om det du angret</translation>
    </message>
    <message>
      <source>Play la Bella</source>
      <translation>Spill la bella</translation>
    </message>
    <message>
      <source>Play the Four Deals</source>
      <translation>Spill de fire givene</translation>
    </message>
    <message>
      <source>Play the chosen card, or cut a pause short</source>
      <translation>Spill det valgte kortet, eller kort ned en pause</translation>
    </message>
    <message>
      <source>Play the dummy’s strongest sword.</source>
      <translation>Spill blindemanns sterkeste sverd.</translation>
    </message>
    <message>
      <source>Play the hand as it was dealt, and lead</source>
      <translation>Behold hånden som den er, og spill ut</translation>
    </message>
    <message>
      <source>Play the highest card that still loses. If you must win, win with your most dangerous card.</source>
      <translation>Spill det høyeste kortet som likevel taper. Må du vinne, gjør det med ditt farligste kort.</translation>
    </message>
    <message>
      <source>Play the highest card that still loses: {best} goes for free now, and {other} can duck later.</source>
      <translation>Spill det høyeste kortet som taper: {best} går gratis nå, og {other} kan dukke senere.</translation>
    </message>
    <message>
      <source>Play the same cards as a friend.</source>
      <translation>Spill de samme kortene som en venn.</translation>
    </message>
    <message>
      <source>Play to</source>
      <translation>Spill til</translation>
    </message>
    <message>
      <source>Play with these cards</source>
      <translation>Spill med disse kortene</translation>
    </message>
    <message>
      <source>Play without undo or hints, and it appears here.</source>
      <translation>Spill uten angring eller hint, så vises den her.</translation>
    </message>
    <message>
      <source>Play your best card of this suit, and return it</source>
      <translation>Spill ditt beste kort i fargen, og spill den tilbake</translation>
    </message>
    <message>
      <source>Play your best card, even the ace. If you win, take your sure tricks and then return the suit. When an opponent knocks, play low.</source>
      <translation>Spill ditt beste kort, selv esset. Vinner du, tar du de sikre stikkene og spiller så fargen tilbake. Når en motstander banker, legger du lavt.</translation>
    </message>
    <message>
      <source>Play your highest cup that still loses.</source>
      <translation>Spill ditt høyeste beger som likevel taper.</translation>
    </message>
    <message>
      <source>Play your last card.</source>
      <translation>Spill ditt siste kort.</translation>
    </message>
    <message>
      <source>Play your own hand and the dummy’s together.</source>
      <translation>Spill din egen og blindemanns hånd sammen.</translation>
    </message>
    <message>
      <source>Play {best} now, so that {card} is left to take the last trick and its whole point.</source>
      <translation>Spill {best} nå, så {card} blir igjen til siste stikk og poenget for det.</translation>
    </message>
    <message>
      <source>Play {best} now, while {card} may have to take it. Kept, it is even likelier to be yours.</source>
      <translation>Spill {best} nå, mens {card} kan bli nødt til å ta det. Sparer du det, blir det enda oftere ditt.</translation>
    </message>
    <message>
      <source>Play {best} now: a later player will probably have to beat it, and take its points.</source>
      <translation>Spill {best} nå: en bak deg må trolig stikke det, og ta poengene.</translation>
    </message>
    <message>
      <source>Play {best} now: it will probably get through, and is in more danger if you keep it.</source>
      <translation>Spill {best} nå: det går trolig gjennom, og er mer utsatt om du sparer det.</translation>
    </message>
    <message>
      <source>Play {best} to empty that suit, and throw the ace of batons on it later. Keep {other} as cover.</source>
      <translation>Spill {best} for å tømme fargen, og kast esset i staver på den senere. Behold {other} som dekning.</translation>
    </message>
    <message>
      <source>Play {best} to empty that suit. Keep {other} as cover, so that {card} need not win a trick.</source>
      <translation>Spill {best} for å tømme fargen. Behold {other} som dekning, så {card} slipper å vinne et stikk.</translation>
    </message>
    <message>
      <source>Play {best} to shorten that suit. Once you are out of {suit}, you can throw {card} on them.</source>
      <translation>Spill {best} for å korte ned fargen. Når du er tom for {suit}, kan du kaste {card}.</translation>
    </message>
    <message>
      <source>Play {best}, and keep the 3 with the ace until the 2 has gone. Both are then good.</source>
      <translation>Spill {best}, og behold treeren med esset til toeren er borte. Da er begge gode.</translation>
    </message>
    <message>
      <source>Play {best}, and keep {other}: you will need a low card later, to lose a costlier trick.</source>
      <translation>Spill {best} og behold {other}: du trenger et lavt kort senere, for å tape et dyrere stikk.</translation>
    </message>
    <message>
      <source>Play {best}, which a later player can still beat. {other} is far likelier to take the trick.</source>
      <translation>Spill {best}, som en senere spiller fortsatt kan slå. {other} tar langt oftere stikket.</translation>
    </message>
    <message>
      <source>Play {best}, your last in the suit. When {suit} are next led, you can throw {card}.</source>
      <translation>Spill {best}, ditt siste i fargen. Neste gang det spilles {suit}, kan du kaste {card}.</translation>
    </message>
    <message>
      <source>Play {card}.</source>
      <translation>Spill {card}.</translation>
    </message>
    <message>
      <source>Play {suit} from the dummy</source>
      <translation>Spill {suit} fra blindemann</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Spilt</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>a card</comment>
      <translation>Spilt</translation>
    </message>
    <message>
      <source>Played by you</source>
      <translation>Spilles av deg</translation>
    </message>
    <message>
      <source>Played by {name}</source>
      <translation>Spilles av {name}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spillere</translation>
    </message>
    <message>
      <source>Playing Tressette well</source>
      <translation>Å spille Tressette godt</translation>
    </message>
    <message>
      <source>Playing by keyboard</source>
      <translation>Med tastaturet</translation>
    </message>
    <message>
      <source>Playing for your partner</source>
      <translation>Å spille for makker</translation>
    </message>
    <message>
      <source>Playing well</source>
      <translation>Slik spiller du godt</translation>
    </message>
    <message>
      <source>Plucking</source>
      <translation>Plukking</translation>
    </message>
    <message>
      <source>Points</source>
      <comment>counted in a deal</comment>
      <translation>Poeng</translation>
    </message>
    <message>
      <source>Points
a deal</source>
      <translation>Poeng
per giv</translation>
    </message>
    <message>
      <source>Points a deal</source>
      <translation>Poeng per giv</translation>
    </message>
    <message>
      <source>Points are bad:
the lowest wins</source>
      <translation>Poeng er dårlig:
lavest vinner</translation>
    </message>
    <message>
      <source>Points are bad: take as few as you can.</source>
      <translation>Poeng er dårlig: ta så få du kan.</translation>
    </message>
    <message>
      <source>Points for the ace of batons</source>
      <translation>Poeng for esset i staver</translation>
    </message>
    <message>
      <source>Points taken after {card}: {points}</source>
      <translation>Poeng tatt etter {card}: {points}</translation>
    </message>
    <message>
      <source>Points taken after {card}: {points}. After {other}: {other_points}.</source>
      <translation>Poeng tatt etter {card}: {points}. Etter {other}: {other_points}.</translation>
    </message>
    <message>
      <source>Points taken so far: {points}.</source>
      <translation>Poeng tatt så langt: {points}.</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>Stilling</translation>
    </message>
    <message>
      <source>Position in the deal</source>
      <translation>Posisjon i given</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Øv</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Innstillinger</translation>
    </message>
    <message>
      <source>Press the leader</source>
      <translation>Press lederen</translation>
    </message>
    <message>
      <source>Press the rival with the lowest score: {best} sends more points that way than {other}.</source>
      <translation>Press rivalen med lavest sum: {best} sender flere poeng dit enn {other}.</translation>
    </message>
    <message>
      <source>Preview of the deck</source>
      <translation>Forhåndsvisning av kortstokken</translation>
    </message>
    <message>
      <source>Previous</source>
      <comment>page</comment>
      <translation>Forrige</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Forrige kort</translation>
    </message>
    <message>
      <source>Previous mistake</source>
      <translation>Forrige feil</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Forrige måned</translation>
    </message>
    <message>
      <source>Previous total</source>
      <translation>Forrige sum</translation>
    </message>
    <message>
      <source>Progress of the analysis</source>
      <translation>Framdrift i analysen</translation>
    </message>
    <message>
      <source>Progress through the lesson</source>
      <translation>Framdrift i leksjonen</translation>
    </message>
    <message>
      <source>Put aces and court cards on tricks that your partner is sure to win, and blanks on the others.</source>
      <translation>Legg ess og bildekort på stikk makker er sikker på å ta, og småkort på de andre.</translation>
    </message>
    <message>
      <source>Put in {best}: it wins the trick or forces out a higher card, while {other} lets them win cheaply.</source>
      <translation>Legg på {best}: det vinner stikket eller tvinger ut et høyere kort, mens {other} lar dem vinne billig.</translation>
    </message>
    <message>
      <source>Put {best} aside, where it cannot be captured: the last trick wins it back. Keep {other} to play.</source>
      <translation>Legg bort {best}, der det ikke kan fanges: siste stikk vinner det tilbake. Behold {other} til spillet.</translation>
    </message>
    <message>
      <source>Put {best} aside. The discards go with the last trick, so you can still win their points.</source>
      <translation>Legg bort {best}. Avkastene følger siste stikk, så du kan fortsatt få poengene.</translation>
    </message>
    <message>
      <source>Put {best} on partner’s trick. Only whole points score, and its third may complete one.</source>
      <translation>Legg {best} på makkers stikk. Bare hele poeng teller, og den tredjedelen kan fullføre ett.</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Oppgaver</translation>
    </message>
    <message>
      <source>Quit Anyway</source>
      <translation>Avslutt likevel</translation>
    </message>
    <message>
      <source>Quit Without Saving?</source>
      <translation>Avslutte uten å lagre?</translation>
    </message>
    <message>
      <source>Quit the game</source>
      <translation>Avslutt spillet</translation>
    </message>
    <message>
      <source>Rank of column {number}: {rank}</source>
      <translation>Valør i kolonne {number}: {rank}</translation>
    </message>
    <message>
      <source>Rank order</source>
      <translation>Rekkefølge</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>Rating</translation>
    </message>
    <message>
      <source>Re&amp;play This Deal</source>
      <translation>Spill given på &amp;nytt</translation>
    </message>
    <message>
      <source>Re&amp;view</source>
      <translation>&amp;Gjennomgang</translation>
    </message>
    <message>
      <source>Read down your side’s column. Three aces make 3. Ten cards at a third each make 3⅓. The last trick makes 1. Together that is 7⅓.</source>
      <translation>Les nedover kolonnen til laget ditt. Tre ess gir 3. Ti kort til en tredel gir 3⅓. Siste stikk gir 1. Til sammen blir det 7⅓.</translation>
    </message>
    <message>
      <source>Read the discards</source>
      <translation>Les avkastene</translation>
    </message>
    <message>
      <source>Read the page, then continue</source>
      <translation>Les siden, og fortsett så</translation>
    </message>
    <message>
      <source>Read the trick</source>
      <translation>Lese stikket</translation>
    </message>
    <message>
      <source>Reading the cards…</source>
      <translation>Leser kortene…</translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation>Å lese bordet</translation>
    </message>
    <message>
      <source>Reads your hand better with every trick.</source>
      <translation>Leser hånden din bedre for hvert stikk.</translation>
    </message>
    <message>
      <source>Real Deal</source>
      <translation>Ekte giv</translation>
    </message>
    <message>
      <source>Really</source>
      <translation>Faktisk</translation>
    </message>
    <message>
      <source>Rebuilding the list of your matches…</source>
      <translation>Listen over partiene dine bygges opp på nytt…</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Mindre bevegelse</translation>
    </message>
    <message>
      <source>Regulars</source>
      <translation>Stamgjester</translation>
    </message>
    <message>
      <source>Regulars…</source>
      <translation>Stamgjester…</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revansj</translation>
    </message>
    <message>
      <source>Remember what a busso asks for.</source>
      <translation>Husk hva busso ber om.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Fjern</translation>
    </message>
    <message>
      <source>Remove Deck</source>
      <translation>Fjern kortstokk</translation>
    </message>
    <message>
      <source>Remove the deck “{name}”? The files you imported it from are not touched.</source>
      <translation>Vil du fjerne kortstokken «{name}»? Filene du importerte den fra, blir ikke rørt.</translation>
    </message>
    <message>
      <source>Remove this deck</source>
      <translation>Fjern denne kortstokken</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Gi nytt navn</translation>
    </message>
    <message>
      <source>Rename Deck</source>
      <translation>Gi kortstokken nytt navn</translation>
    </message>
    <message>
      <source>Rename this deck</source>
      <translation>Gi kortstokken nytt navn</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Gi nytt navn…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Erstatt</translation>
    </message>
    <message>
      <source>Replay</source>
      <comment>another ending of a match</comment>
      <translation>Omspill</translation>
    </message>
    <message>
      <source>Replay this deal</source>
      <translation>Spill given om igjen</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultat</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsett</translation>
    </message>
    <message>
      <source>Return partner’s suit</source>
      <translation>Spill tilbake makkers farge</translation>
    </message>
    <message>
      <source>Return to the real deal, or leave the review</source>
      <translation>Gå tilbake til den ekte given, eller forlat gjennomgangen</translation>
    </message>
    <message>
      <source>Return your partner’s suit.</source>
      <translation>Spill makkers farge tilbake.</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Gå gjennom</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>title</comment>
      <translation>Gjennomgang</translation>
    </message>
    <message>
      <source>Review Match</source>
      <translation>Gå gjennom partiet</translation>
    </message>
    <message>
      <source>Review a match</source>
      <translation>Gå gjennom et parti</translation>
    </message>
    <message>
      <source>Review the deals played</source>
      <translation>Gå gjennom givene som er spilt</translation>
    </message>
    <message>
      <source>Review your deals in two matches or more, and the chart shows what your mistakes cost.</source>
      <translation>Gå gjennom givene i minst to partier, så viser diagrammet hva feilene dine koster.</translation>
    </message>
    <message>
      <source>Right</source>
      <comment>a count</comment>
      <translation>Riktig</translation>
    </message>
    <message>
      <source>Right in {right} of {count}.</source>
      <translation>Riktig i {right} av {count}.</translation>
    </message>
    <message>
      <source>Right margin</source>
      <translation>Høyremarg</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>Riktig!</translation>
    </message>
    <message>
      <source>Right! {choice} is sound.</source>
      <translation>Riktig! {choice} holder.</translation>
    </message>
    <message>
      <source>Risk {best} now. Kept until it is bare, it is more likely to capture the ace of batons.</source>
      <translation>Våg {best} nå. Blir den stående bar, tar den oftere esset i staver.</translation>
    </message>
    <message>
      <source>Risk {best} now. Later, somebody is likelier to have no {suit} and throw the ace of batons on it.</source>
      <translation>Ta sjansen med {best} nå. Senere er det mer trolig at noen er tom for {suit} og kaster esset i staver.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>Runde {number}</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Rader</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regler</translation>
    </message>
    <message>
      <source>Rules and keys</source>
      <translation>Regler og taster</translation>
    </message>
    <message>
      <source>Rules apply from the next match. The one in progress keeps its own.</source>
      <translation>Reglene gjelder fra neste parti. Partiet som pågår, endres ikke.</translation>
    </message>
    <message>
      <source>Run out of a suit, then throw what would cost most.</source>
      <translation>Gå tom for en farge, og kast så det som ville kostet mest.</translation>
    </message>
    <message>
      <source>Run your good cards</source>
      <translation>Ta de godspilte kortene</translation>
    </message>
    <message>
      <source>Run your {suit} from the top, with {best}. Partner may have to overtake {other}, and block them.</source>
      <translation>Ta dine {suit} fra toppen, med {best}. Makker kan måtte stikke over {other} og blokkere fargen.</translation>
    </message>
    <message>
      <source>Rung {number}</source>
      <translation>Trinn {number}</translation>
    </message>
    <message>
      <source>Rungs {first} to {last}</source>
      <translation>Trinn {first}–{last}</translation>
    </message>
    <message>
      <source>Running &amp;Points</source>
      <translation>Løpende &amp;poeng</translation>
    </message>
    <message>
      <source>Running Points</source>
      <translation>Løpende poeng</translation>
    </message>
    <message>
      <source>Running a suit</source>
      <translation>Å spille ut langfargen</translation>
    </message>
    <message>
      <source>S&amp;tudy…</source>
      <translation>Stu&amp;die…</translation>
    </message>
    <message>
      <source>Safely home. When the deal is counted, accusi add 6 points to your side’s score and 3 to theirs. To see them again during a deal, choose Accusi in the View menu.</source>
      <translation>Trygt i havn. Når given telles opp, gir meldingene 6 poeng til dere og 3 til dem. Vil du se dem igjen underveis, velger du Meldinger i Vis-menyen.</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>Lagre &amp;som…</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>Lagre som…</translation>
    </message>
    <message>
      <source>Save low cards for giving the lead away. Never lead a suit that nobody else holds.</source>
      <translation>Spar lave kort til å spille deg ut med. Spill aldri ut en farge ingen andre har.</translation>
    </message>
    <message>
      <source>Save the Match</source>
      <translation>Lagre partiet</translation>
    </message>
    <message>
      <source>Save the match to a file</source>
      <translation>Lagre partiet i en fil</translation>
    </message>
    <message>
      <source>Save {other} for the rival with the lowest score, who is not taking this trick. Play {best}.</source>
      <translation>Spar {other} til rivalen med lavest sum, som ikke tar dette stikket. Spill {best}.</translation>
    </message>
    <message>
      <source>Say busso if it has the 3 or the 2. Avoid opening a lone card, or a suit of two weak ones.</source>
      <translation>Si busso hvis den har 3 eller 2. Unngå å åpne med en singelton, eller i en farge med to svake kort.</translation>
    </message>
    <message>
      <source>Say nothing here. Your word denies an honour, but you hold {card}.</source>
      <translation>Ikke si noe her. Ordet ditt benekter honnør, men du har {card}.</translation>
    </message>
    <message>
      <source>Say nothing here: the word can tell partner nothing of use, and the other side hears it too.</source>
      <translation>Ikke si noe her: ordet forteller ikke makker noe nyttig, og motparten hører det også.</translation>
    </message>
    <message>
      <source>Say the right word with it.</source>
      <translation>Si det rette ordet samtidig.</translation>
    </message>
    <message>
      <source>Say “{signal}” with it.</source>
      <translation>Si «{signal}» samtidig.</translation>
    </message>
    <message>
      <source>Say “{signal}” with the card that you lead</source>
      <translation>Si «{signal}» med kortet du spiller ut</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Poeng</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Regnskap</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Regnskap</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Poeng</translation>
    </message>
    <message>
      <source>Seat 2, after you</source>
      <translation>Plass 2, etter deg</translation>
    </message>
    <message>
      <source>Seat 3, your partner</source>
      <translation>Plass 3, makkeren din</translation>
    </message>
    <message>
      <source>Seat the club’s regulars</source>
      <translation>Sett klubbens stamgjester ved bordet</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation>Plass {number}</translation>
    </message>
    <message>
      <source>Second hand low</source>
      <translation>Annen hånd lavt</translation>
    </message>
    <message>
      <source>Second hand stays low. Play {best}, and keep {other} for a trick with more in it.</source>
      <translation>Annen hånd legger lavt. Spill {best}, og spar {other} til et rikere stikk.</translation>
    </message>
    <message>
      <source>Second hand stays low. Play {best}: {other} is for catching the ace.</source>
      <translation>Annen hånd legger lavt. Spill {best}: {other} skal fange esset.</translation>
    </message>
    <message>
      <source>Second low, third high</source>
      <translation>Annen hånd lavt, tredje høyt</translation>
    </message>
    <message>
      <source>Second to play, stay low: your partner is last and will see everything. Third, you are your side’s last word, so play high enough to keep the last player’s ace from winning. Last, take a trick that is worth having with the cheapest card that does it.</source>
      <translation>I annen hånd legger du lavt: makker er sist og får se alt. I tredje hånd har du lagets siste ord, så legg høyt nok til at sistemann ikke vinner med esset. Som sistemann tar du et stikk som er verdt det, med det billigste kortet som holder.</translation>
    </message>
    <message>
      <source>See Their Play</source>
      <translation>Se vennens spill</translation>
    </message>
    <message>
      <source>See Your Key Moment</source>
      <translation>Se nøkkeløyeblikket</translation>
    </message>
    <message>
      <source>See how {name} played this deal</source>
      <translation>Se hvordan {name} spilte denne given</translation>
    </message>
    <message>
      <source>See the Result</source>
      <translation>Se resultatet</translation>
    </message>
    <message>
      <source>See the accusi</source>
      <translation>Se meldingene</translation>
    </message>
    <message>
      <source>See the goal, the order and worth of the cards, and what the marks mean</source>
      <translation>Se målet, kortenes rang og verdi, og hva merkene betyr</translation>
    </message>
    <message>
      <source>See the last trick</source>
      <translation>Se forrige stikk</translation>
    </message>
    <message>
      <source>See the score sheet</source>
      <translation>Se regnskapet</translation>
    </message>
    <message>
      <source>See your history and statistics</source>
      <translation>Se historikk og statistikk</translation>
    </message>
    <message>
      <source>Send the position or the deal to a friend</source>
      <translation>Send stillingen eller given til en venn</translation>
    </message>
    <message>
      <source>Send to a friend</source>
      <translation>Send til en venn</translation>
    </message>
    <message>
      <source>Send…</source>
      <translation>Send…</translation>
    </message>
    <message>
      <source>Set up a deal</source>
      <translation>Sett opp en giv</translation>
    </message>
    <message>
      <source>Set up a suit</source>
      <translation>Godspill en farge</translation>
    </message>
    <message>
      <source>Set up your {suit} first, with {best}. Keep {other} as your way back to them.</source>
      <translation>Godspill {suit:def} først, med {best}. Behold {other} som inntak til dem.</translation>
    </message>
    <message>
      <source>Setting up a long suit</source>
      <translation>Å godspille en langfarge</translation>
    </message>
    <message>
      <source>Shared win</source>
      <translation>Delt seier</translation>
    </message>
    <message>
      <source>Shed the danger</source>
      <translation>Kvitt deg med faren</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Vis meg</translation>
    </message>
    <message>
      <source>Show all hands</source>
      <translation>Vis alle hender</translation>
    </message>
    <message>
      <source>Show both cards played on in a likely deal</source>
      <translation>Se hvordan det trolig ville gått med hvert av de to kortene</translation>
    </message>
    <message>
      <source>Show each card’s points</source>
      <translation>Vis poengene på hvert kort</translation>
    </message>
    <message>
      <source>Show or hide the card counter</source>
      <translation>Vis eller skjul korttelleren</translation>
    </message>
    <message>
      <source>Show or hide the game log</source>
      <translation>Vis eller skjul spilloggen</translation>
    </message>
    <message>
      <source>Show or hide the running points</source>
      <translation>Vis eller skjul løpende poeng</translation>
    </message>
    <message>
      <source>Show the Answer</source>
      <translation>Vis svaret</translation>
    </message>
    <message>
      <source>Show the answer, instead of trying again</source>
      <translation>Vis svaret i stedet for å prøve igjen</translation>
    </message>
    <message>
      <source>Signal truly</source>
      <translation>Signaliser sant</translation>
    </message>
    <message>
      <source>Signals</source>
      <translation>Signaler</translation>
    </message>
    <message>
      <source>Signals are allowed</source>
      <translation>Signaler er tillatt</translation>
    </message>
    <message>
      <source>Silver cup</source>
      <translation>Sølvpokal</translation>
    </message>
    <message>
      <source>Six batons with the 2 call for a busso. A lower card finds the 3, and your 2 stays to take the next round.</source>
      <translation>Seks staver med toeren krever busso. Et lavere kort finner treeren, og toeren din blir igjen til neste runde.</translation>
    </message>
    <message>
      <source>Six coins had fallen and you held three. The tenth was the ace, all alone.</source>
      <translation>Seks mynter hadde falt, og du hadde tre. Den tiende var esset, helt alene.</translation>
    </message>
    <message>
      <source>Six tricks to your side! But now swords are led, and an opponent is winning. You have none, so you may play any card.</source>
      <translation>Seks stikk til laget ditt! Men nå spilles det sverd, og en motstander leder. Du har ingen, så du kan legge hva du vil.</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Hopp over</translation>
    </message>
    <message>
      <source>Skip to the Result</source>
      <translation>Hopp til resultatet</translation>
    </message>
    <message>
      <source>Slate felt</source>
      <translation>Skifergrå filt</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Langsom</translation>
    </message>
    <message numerus="yes">
      <source>So far you have won {n} games</source>
      <extracomment>So far you have won {n} game</extracomment>
      <translation>
        <numerusform>Så langt har du vunnet {n} parti</numerusform>
        <numerusform>Så langt har du vunnet {n} partier</numerusform>
      </translation>
    </message>
    <message>
      <source>So far your partner thinks that you do not want coins. The second card changes the message.</source>
      <translation>Foreløpig tror makker at du ikke vil ha mynter. Det andre kortet endrer beskjeden.</translation>
    </message>
    <message>
      <source>Sola</source>
      <translation>Sola</translation>
    </message>
    <message>
      <source>Sola in {game}</source>
      <translation>Sola i {game}</translation>
    </message>
    <message>
      <source>Sola!</source>
      <translation>Sola!</translation>
    </message>
    <message>
      <source>Sola! With a total below 21, you would simply add 21 to each of the others. Yours is 30, so you may take 21 off your own instead. That is the usual choice, but either will do here.</source>
      <translation>Sola! Med en sum under 21 ville du bare gitt hver av de andre 21. Du har 30, så du kan i stedet trekke 21 fra din egen. Det er det vanlige valget, men begge går bra her.</translation>
    </message>
    <message>
      <source>Sole</source>
      <comment>plural of sola</comment>
      <translation>Solaer</translation>
    </message>
    <message>
      <source>Solissimo</source>
      <translation>Solissimo</translation>
    </message>
    <message>
      <source>Solo</source>
      <translation>Solo</translation>
    </message>
    <message>
      <source>Solved!</source>
      <translation>Løst!</translation>
    </message>
    <message>
      <source>Some combinations score just for being dealt to one player. The ace, 2 and 3 of one suit make a napoletana, worth 3 points.</source>
      <translation>Noen kombinasjoner gir poeng bare ved at én spiller får dem utdelt. Ess, 2 og 3 i samme farge er en napoletana, verdt 3 poeng.</translation>
    </message>
    <message>
      <source>Some hands score just for being dealt. Such a combination is called an accuso. The ace, 2 and 3 of one suit make a napoletana, worth 3 points.</source>
      <translation>Noen kombinasjoner gir poeng bare du får dem utdelt. Det kalles en melding (accuso). Ess, 2 og 3 i samme farge er en napoletana, som gir 3 poeng.</translation>
    </message>
    <message>
      <source>Somebody else has the lead again. That is Traversone: play the highest card that loses, throw your worst cards when you cannot follow suit, and keep low ones to escape.</source>
      <translation>Nå er en annen inne igjen. Slik er Traversone: spill det høyeste kortet som taper, kast de verste når du ikke kan følge farge, og spar de lave til å spille deg ut med.</translation>
    </message>
    <message>
      <source>Somebody else pays for your king, and you still have the 4 for the next round.</source>
      <translation>En annen betaler for kongen din, og du har fortsatt fireren til neste runde.</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Noe gikk galt</translation>
    </message>
    <message>
      <source>Spare your partner</source>
      <translation>Skån makkeren din</translation>
    </message>
    <message>
      <source>Speak with your discards</source>
      <translation>Snakk med avkastene</translation>
    </message>
    <message>
      <source>Spend high cards early</source>
      <translation>Bruk høye kort tidlig</translation>
    </message>
    <message>
      <source>Spend {best} first, even if it wins. Keep {other}: you will need it to get off lead.</source>
      <translation>Bruk {best} først, selv om du vinner. Behold {other}: du trenger kortet for å bli kvitt utspillet.</translation>
    </message>
    <message>
      <source>Spend {best} now, when the ace is unlikely to fall on it. Kept, it may have to capture that ace.</source>
      <translation>Bruk {best} nå, når esset neppe faller på det. Senere kan kortet bli nødt til å ta esset.</translation>
    </message>
    <message>
      <source>Spend {best} now. Keep {other} to get off lead, or your other cards may have to take the rest.</source>
      <translation>Bruk {best} nå. Spar {other} til å bli kvitt utspillet, ellers kan du måtte ta resten.</translation>
    </message>
    <message>
      <source>Spend {best} now: kept, it may win a costlier trick. Keep {other} to duck that one.</source>
      <translation>Bruk {best} nå: senere kan kortet vinne et dyrere stikk. Spar {other} til å dukke da.</translation>
    </message>
    <message>
      <source>Spend {best} on this cheap trick. You will need {other} as cover for your ace of batons.</source>
      <translation>Bruk {best} på dette billige stikket. Du trenger {other} som dekning for esset i staver.</translation>
    </message>
    <message>
      <source>Spend {best} while the others can probably follow. Keep {other} as cover for {card}.</source>
      <translation>Bruk {best} mens de andre trolig kan følge farge. Behold {other} som dekning for {card}.</translation>
    </message>
    <message>
      <source>Spizzichino</source>
      <translation>Spizzichino</translation>
    </message>
    <message>
      <source>Spizzichino is for two. Each of you has four packets of five cards. For now, you see only the top card of each of your own.</source>
      <translation>Spizzichino er for to. Dere har fire bunker på fem kort hver. Foreløpig ser du bare det øverste kortet i hver av dine egne.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Regneark (*.csv)</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Stjerner</translation>
    </message>
    <message>
      <source>Start</source>
      <comment>totals before the first deal</comment>
      <translation>Start</translation>
    </message>
    <message>
      <source>Start Afresh</source>
      <translation>Start på nytt</translation>
    </message>
    <message>
      <source>Start Afresh?</source>
      <translation>Starte på nytt?</translation>
    </message>
    <message>
      <source>Start Afresh…</source>
      <translation>Start på nytt…</translation>
    </message>
    <message>
      <source>Start Again</source>
      <translation>Start på nytt</translation>
    </message>
    <message>
      <source>Start Here</source>
      <translation>Begynn her</translation>
    </message>
    <message>
      <source>Start from the top: {best} is sure to win, while {other} may give {card} a cheap trick.</source>
      <translation>Begynn fra toppen: {best} vinner sikkert, mens {other} kan gi {card} et billig stikk.</translation>
    </message>
    <message>
      <source>Start with your lowest coin, the 4.</source>
      <translation>Begynn med den laveste mynten, fireren.</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Startet</translation>
    </message>
    <message>
      <source>Starting on the dealer’s right, each player speaks once: pass, or bid higher. A solissimo ends the auction at once. If everybody passes, the next player deals.</source>
      <translation>Fra høyre for giveren har hver spiller ordet én gang: pass eller et høyere bud. Solissimo avslutter budrunden med en gang. Passer alle, gir neste spiller.</translation>
    </message>
    <message>
      <source>Starts absent-mindedly, and wakes up for the last tricks.</source>
      <translation>Begynner åndsfraværende, men våkner til de siste stikkene.</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistikk</translation>
    </message>
    <message>
      <source>Statistics by game and level</source>
      <translation>Statistikk etter spill og nivå</translation>
    </message>
    <message>
      <source>Stay in Your Seat</source>
      <translation>Bli på din plass</translation>
    </message>
    <message>
      <source>Stay under</source>
      <translation>Legg under</translation>
    </message>
    <message>
      <source>Stay under with {best}. A later player may have no {suit}, and throw you the ace of batons.</source>
      <translation>Legg under med {best}. En bak deg kan være tom for {suit} og gi deg esset i staver.</translation>
    </message>
    <message>
      <source>Stay under with {best}. If you win with {other}, you may be unable to get off lead again.</source>
      <translation>Legg under med {best}. Vinner du med {other}, blir du kanskje ikke kvitt utspillet igjen.</translation>
    </message>
    <message>
      <source>Stay under with {best}. If {other} wins, a player with no {suit} can throw you a costly card.</source>
      <translation>Dukk med {best}. Vinner {other}, kan en spiller uten {suit} kaste et dyrt kort til deg.</translation>
    </message>
    <message>
      <source>Stay under with {best}: there is no need to risk taking this trick with {other}.</source>
      <translation>Legg under med {best}: du trenger ikke risikere å ta dette stikket med {other}.</translation>
    </message>
    <message>
      <source>Still out</source>
      <translation>Fortsatt ute</translation>
    </message>
    <message>
      <source>Still out in {suit}: {cards}.</source>
      <translation>Fortsatt ute i {suit}: {cards}.</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Talong</translation>
    </message>
    <message>
      <source>Stop a sola, make one, and choose who gets your points.</source>
      <translation>Stopp en sola, ta en selv, og velg hvem som får poengene dine.</translation>
    </message>
    <message>
      <source>Stop the Computer</source>
      <translation>Stopp datamaskinen</translation>
    </message>
    <message>
      <source>Stop the sola</source>
      <translation>Stopp solaen</translation>
    </message>
    <message>
      <source>Stop the sola.</source>
      <translation>Stopp solaen.</translation>
    </message>
    <message>
      <source>Stramazzo</source>
      <translation>Stramazzo</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Styrke</translation>
    </message>
    <message>
      <source>Striscio</source>
      <translation>Striscio</translation>
    </message>
    <message>
      <source>Striscio and volo</source>
      <translation>Striscio og volo</translation>
    </message>
    <message>
      <source>Striscio promises more cards of the suit, and no honour.</source>
      <translation>Striscio lover flere kort i fargen, og ingen honnør.</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>Sterk</translation>
    </message>
    <message>
      <source>Strong as it is, it is not a sword, so it would lose. Keep it for a trick in coins.</source>
      <translation>Kortet er sterkt, men det er ikke sverd, så det ville tapt. Spar det til et stikk i mynter.</translation>
    </message>
    <message>
      <source>Strongest first: 3 2 A R … 4</source>
      <translation>Sterkest først: 3 2 A R … 4</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Studie</translation>
    </message>
    <message>
      <source>Study next</source>
      <translation>Øv på dette nå</translation>
    </message>
    <message>
      <source>Subtract whenever allowed</source>
      <translation>Trekk fra når det er lov</translation>
    </message>
    <message>
      <source>Suit of row {number}: {suit}</source>
      <translation>Farge i rad {number}: {suit}</translation>
    </message>
    <message>
      <source>Suppose that the cards lie like this. First, {card}.</source>
      <translation>Tenk deg at kortene sitter slik. Først {card}.</translation>
    </message>
    <message>
      <source>Suppose that the last player holds the ace.</source>
      <translation>Tenk deg at sistemann har esset.</translation>
    </message>
    <message>
      <source>Swords were led and you have none, so you may play any card. But there are no trumps: a card of another suit never wins.</source>
      <translation>Sverd ble spilt ut, og du har ingen, så du kan spille hva du vil. Men det er ingen trumf: et kort i en annen farge vinner aldri.</translation>
    </message>
    <message>
      <source>Swords were led and you have none. In Traversone that is good luck: you may play any card, and it cannot win.</source>
      <translation>Sverd ble spilt ut, og du har ingen. I Traversone er det flaks: du kan spille hva du vil, og kortet kan ikke vinne.</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Bord</translation>
    </message>
    <message>
      <source>Table top</source>
      <translation>Bordflate</translation>
    </message>
    <message>
      <source>Take Back</source>
      <translation>Ta tilbake</translation>
    </message>
    <message>
      <source>Take It Back</source>
      <translation>Angre</translation>
    </message>
    <message>
      <source>Take a Seat</source>
      <translation>Sett deg og spill</translation>
    </message>
    <message>
      <source>Take back a signal or a choice, put away what you looked up, or go back</source>
      <translation>Ta tilbake et signal eller et valg, lukk det du slo opp, eller gå tilbake</translation>
    </message>
    <message>
      <source>Take back your last decision</source>
      <translation>Angre det siste du gjorde</translation>
    </message>
    <message>
      <source>Take every point in Traversone, then stop a rival who tries.</source>
      <translation>Ta alle poeng i Traversone, og stopp en rival som prøver.</translation>
    </message>
    <message>
      <source>Take it back?</source>
      <translation>Vil du angre?</translation>
    </message>
    <message>
      <source>Take one back first, or confirm</source>
      <translation>Angre ett valg først, eller bekreft</translation>
    </message>
    <message>
      <source>Take out the entry before this one</source>
      <translation>Fjern det som ble lagt inn før dette</translation>
    </message>
    <message>
      <source>Take the cards that hold points. The first to reach {target} wins.</source>
      <translation>Ta kortene som gir poeng. Først til {target} vinner.</translation>
    </message>
    <message>
      <source>Take the cards that hold points. The highest total after the last deal wins.</source>
      <translation>Ta kortene som gir poeng. Høyeste sum etter siste giv vinner.</translation>
    </message>
    <message>
      <source>Take the last trick.</source>
      <translation>Ta siste stikk.</translation>
    </message>
    <message>
      <source>Take the monte, but call no card</source>
      <translation>Ta monten uten å etterlyse kort</translation>
    </message>
    <message>
      <source>Take the risk with {best} now. It may be captured, but it will get no better chance.</source>
      <translation>Ta sjansen med {best} nå. Det kan bli fanget, men får ingen bedre mulighet.</translation>
    </message>
    <message>
      <source>Take the trick</source>
      <translation>Ta stikket</translation>
    </message>
    <message>
      <source>Take the trick.</source>
      <translation>Ta stikket.</translation>
    </message>
    <message>
      <source>Take this trick with {best}, ace and all: kept, it may win a costlier one. Keep {other} to duck.</source>
      <translation>Ta stikket med {best}, ess og alt: senere kan kortet vinne et dyrere. Behold {other} til å dukke med.</translation>
    </message>
    <message>
      <source>Take your sure trick with {best} first, and keep the lead: {other} may give it away.</source>
      <translation>Ta først det sikre stikket med {best}, og behold utspillet: {other} kan gi det bort.</translation>
    </message>
    <message>
      <source>Take {best} and leave {other}: a higher card has more chance of a trick as it uncovers the next.</source>
      <translation>Ta {best} og la {other} ligge: et høyere kort har større sjanse til å ta stikk når det avdekker det neste.</translation>
    </message>
    <message>
      <source>Take {worth} off my total</source>
      <translation>Trekk {worth} fra summen min</translation>
    </message>
    <message>
      <source>Take {worth} off our total</source>
      <translation>Trekk {worth} fra summen vår</translation>
    </message>
    <message>
      <source>Takes all the fractions</source>
      <translation>Tar alle brøkene</translation>
    </message>
    <message>
      <source>Technique</source>
      <translation>Teknikk</translation>
    </message>
    <message>
      <source>Technique: {title}</source>
      <translation>Teknikk: {title}</translation>
    </message>
    <message>
      <source>Tells your partner: “{meaning}”</source>
      <translation>Sier til makker: «{meaning}»</translation>
    </message>
    <message>
      <source>Ten regulars, from the weakest to the champion.</source>
      <translation>Ti stamgjester, fra den svakeste til mesteren.</translation>
    </message>
    <message>
      <source>Terziglio</source>
      <translation>Terziglio</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <translation>Takk for den!</translation>
    </message>
    <message>
      <source>That bid calls no card, so you would have to do without the 3 of cups.</source>
      <translation>Med det budet etterlyser du ikke noe kort, så du måtte klart deg uten treeren i begre.</translation>
    </message>
    <message>
      <source>That cannot be imported</source>
      <translation>Dette kan ikke importeres</translation>
    </message>
    <message>
      <source>That cannot be: {cause}.</source>
      <translation>Det går ikke: {cause}.</translation>
    </message>
    <message>
      <source>That card can be beaten. The rest of your napoletana cannot.</source>
      <translation>Det kortet kan slås. Det kan ikke resten av napoletanaen din.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your 3 of coins cannot.</source>
      <translation>Det kortet kan slås. Det kan ikke treeren din i mynter.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your 3, 2 and ace of cups cannot.</source>
      <translation>Det kortet kan slås. Det kan ikke treeren, toeren og esset ditt i begre.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your coins cannot.</source>
      <translation>Det kortet kan slås. Det kan ikke myntene dine.</translation>
    </message>
    <message>
      <source>That card is in your hand, so it uncovers nothing.</source>
      <translation>Det kortet har du på hånden, så det avdekker ingenting.</translation>
    </message>
    <message>
      <source>That card might win. A 4 loses to every other card of its suit.</source>
      <translation>Det kortet kan vinne. En firer taper mot alle andre kort i fargen.</translation>
    </message>
    <message>
      <source>That comes to the same for you.</source>
      <translation>Det blir det samme for deg.</translation>
    </message>
    <message>
      <source>That cost you nothing. The next time that anybody leads coins, the ace of batons can go.</source>
      <translation>Det kostet deg ingenting. Neste gang noen spiller ut mynter, kan esset i staver gå.</translation>
    </message>
    <message>
      <source>That cost you only a third. Now you must lead, and this is what low cards are kept for.</source>
      <translation>Det kostet bare en tredel. Nå må du spille ut, og det er dette man sparer lave kort til.</translation>
    </message>
    <message>
      <source>That goes better for you.</source>
      <translation>Slik går det bedre for deg.</translation>
    </message>
    <message>
      <source>That goes worse for you.</source>
      <translation>Slik går det dårligere for deg.</translation>
    </message>
    <message>
      <source>That is 1⅓ points for your side. The dummy took the trick, so the next lead must come from the dummy.</source>
      <translation>Det er 1⅓ poeng til laget ditt. Blindemann tok stikket, så neste utspill må komme derfra.</translation>
    </message>
    <message>
      <source>That is allowed, but it cannot win here and may be useful later. Throw a 4, 6 or 7.</source>
      <translation>Det er lov, men kortet kan ikke vinne her og kan bli nyttig senere. Kast 4, 6 eller 7.</translation>
    </message>
    <message>
      <source>That is allowed, but the knight would be lost for nothing. Give up the 5 instead.</source>
      <translation>Det er lov, men rytteren ville gått tapt til ingen nytte. Legg heller femmeren.</translation>
    </message>
    <message>
      <source>That is every trick.</source>
      <translation>Taperne fikk ikke et eneste stikk.</translation>
    </message>
    <message>
      <source>That is just what the leader hopes for: the ace and all the rest would be good.</source>
      <translation>Det er akkurat det utspilleren håper på: esset og alle de andre ville blitt gode.</translation>
    </message>
    <message>
      <source>That is not a cup. The card that you called is the 3 of cups.</source>
      <translation>Det er ikke et beger. Kortet du etterlyste, er treeren i begre.</translation>
    </message>
    <message>
      <source>That is not a sword. Look in your hand for the king and the 2 of this suit.</source>
      <translation>Det er ikke et sverd. Se på hånden etter kongen og toeren i denne fargen.</translation>
    </message>
    <message>
      <source>That is the game for two: wait with your honours, and remember what is drawn. When the stock runs out, a player who has counted knows every card in the other hand.</source>
      <translation>Slik er spillet for to: vent med honnørene, og husk hva som trekkes. Når talongen er tom, kjenner den som har telt, hvert kort på den andres hånd.</translation>
    </message>
    <message>
      <source>That is the right card, but not the signal for it. Play it again without one.</source>
      <translation>Det er riktig kort, men ikke riktig signal. Spill det igjen uten signal.</translation>
    </message>
    <message>
      <source>That is the right card. Choose {signal} first, then play it.</source>
      <translation>Det er riktig kort. Velg {signal} først, og spill det så.</translation>
    </message>
    <message>
      <source>That is what a busso is for. Together you have caught the ace, and all the coins that are left are yours.</source>
      <translation>Det er dette busso er til for. Sammen har dere fanget esset, og resten av myntene dine står.</translation>
    </message>
    <message>
      <source>That is worth nothing, and would leave your ace alone against the 2.</source>
      <translation>Det er ikke verdt noe, og esset ditt ville stått alene mot toeren.</translation>
    </message>
    <message>
      <source>That keeps your secret, but gives nothing. Your ace is safe on your partner’s 3.</source>
      <translation>Det bevarer hemmeligheten, men gir ingenting. Esset ditt er trygt på makkers treer.</translation>
    </message>
    <message>
      <source>That one has been chosen already</source>
      <translation>Det er allerede valgt</translation>
    </message>
    <message>
      <source>That uncovers a card too, but risks a third. The 7 is worth nothing.</source>
      <translation>Det avdekker også et kort, men setter en tredjedel på spill. Sjueren er ikke verdt noe.</translation>
    </message>
    <message>
      <source>That was your weakest. With no 3, 2 or ace in the trick, the king takes it, so the player on your right leads.</source>
      <translation>Det var ditt svakeste. Uten 3, 2 eller ess i stikket tar kongen det, så spilleren til høyre spiller ut.</translation>
    </message>
    <message>
      <source>That wins now, but leaves them the ace and the last trick. Be patient.</source>
      <translation>Det vinner nå, men gir dem esset og siste stikk. Vær tålmodig.</translation>
    </message>
    <message>
      <source>That wins too, but keep it for winning the lead back later.</source>
      <translation>Det vinner også, men spar det til å komme inn igjen senere.</translation>
    </message>
    <message>
      <source>That wins too, but leaves you with the 3, which can never lose a trick in coins. Spend it now, while the trick is cheap.</source>
      <translation>Det vinner også, men da sitter du igjen med treeren, som aldri kan tape i mynter. Bruk den nå, mens stikket er billig.</translation>
    </message>
    <message>
      <source>That would beat your own partner. The trick belongs to your side already, so keep your 3 and 2 for later.</source>
      <translation>Da stikker du over din egen makker. Dere har allerede stikket, så spar treeren og toeren.</translation>
    </message>
    <message>
      <source>That would give away a third, and your best hope for the last trick too. Throw the blank.</source>
      <translation>Da gir du bort en tredel, og ditt beste håp om siste stikk. Kast småkortet.</translation>
    </message>
    <message>
      <source>That would leave the ace to the 2. Only your 3 beats it.</source>
      <translation>Da ville toeren tatt esset. Bare treeren din slår den.</translation>
    </message>
    <message>
      <source>That would win, and in a real deal you might take your coins first. For now, practise the return: lead your cup.</source>
      <translation>Det ville ha vunnet, og i en ekte giv kunne du ha tatt myntene først. Men øv nå på å spille tilbake: spill ut begeret.</translation>
    </message>
    <message>
      <source>The &amp;Regulars…</source>
      <translation>&amp;Stamgjestene…</translation>
    </message>
    <message>
      <source>The 2 beats the ace, so the trick and its points would be yours.</source>
      <translation>Toeren slår esset, så stikket og poengene ville blitt dine.</translation>
    </message>
    <message>
      <source>The 2 falls under your 3. Your ace and king are now the strongest batons left.</source>
      <translation>Toeren faller under treeren din. Esset og kongen din er nå de sterkeste stavene.</translation>
    </message>
    <message>
      <source>The 2 falls, and the rest are yours. With so many points already, the sola was your only way out.</source>
      <translation>Toeren faller, og resten er dine. Med så mange poeng allerede var sola eneste utvei.</translation>
    </message>
    <message>
      <source>The 2 had to come to your 3. Winning first would have left you to lead the 7 into it.</source>
      <translation>Toeren måtte komme til treeren din. Hadde du vunnet først, måtte du spilt sjueren rett i den.</translation>
    </message>
    <message>
      <source>The 2 of batons beats that card, and your sola would be gone. Start from the top.</source>
      <translation>Toeren i staver slår det kortet, og da ryker solaen. Begynn fra toppen.</translation>
    </message>
    <message>
      <source>The 2 of batons is worth only a third, but two rounds of batons could have brought it the ace.</source>
      <translation>Toeren i staver er bare verdt en tredel, men to runder med staver kunne gitt den esset.</translation>
    </message>
    <message>
      <source>The 2 was bait for your 3. As long as you hold it, the ace cannot be led and the suit cannot be run.</source>
      <translation>Toeren var agn for treeren din. Så lenge du har den, kan ikke esset spilles ut og fargen ikke tas hjem.</translation>
    </message>
    <message>
      <source>The 2, the king and the knight fell under your 3. Which coin is left, and which of yours beat it?</source>
      <translation>Toeren, kongen og rytteren falt under treeren din. Hvilken mynt er igjen, og hvilke av dine slår den?</translation>
    </message>
    <message>
      <source>The 3 and the 2 are still out, and either captures {other}. Keep it back and play {best}.</source>
      <translation>Treeren og toeren er fortsatt ute, og begge fanger {other}. Hold det tilbake og spill {best}.</translation>
    </message>
    <message>
      <source>The 3 and the 2 of batons are both out, but nobody has played them and you are last. Such a chance may not come again.</source>
      <translation>Både treeren og toeren i staver er ute, men ingen har spilt dem, og du er sist. En slik sjanse kommer kanskje ikke igjen.</translation>
    </message>
    <message>
      <source>The 3 has gone, so your ace and the four swords behind it are good as soon as you get the lead.</source>
      <translation>Treeren er borte, så esset og de fire sverdene bak det er gode så snart du får utspillet.</translation>
    </message>
    <message>
      <source>The 3 is driven out while you still hold the 3 of swords. Cashed first, it would have left you no sure way back to your cups.</source>
      <translation>Treeren drives ut mens du ennå har treeren i sverd. Hadde du tatt den først, ville du ikke hatt noen sikker vei tilbake til begrene.</translation>
    </message>
    <message>
      <source>The 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest.</source>
      <translation>Treeren er det sterkeste kortet, så toeren, så esset. Her er en hel farge, fra sterkest til svakest.</translation>
    </message>
    <message>
      <source>The 3 of coins has gone, so your 2 is the best coin. You are last, and the ace has not appeared.</source>
      <translation>Treeren i mynter er borte, så toeren din er høyest. Du er sist, og esset har ikke vist seg.</translation>
    </message>
    <message>
      <source>The 4 and then the 6 of cups, on your side’s tricks, asked for cups. And there is your partner’s 2.</source>
      <translation>Fireren og så sekseren i begre, på lagets egne stikk, ba om begre. Og der er makkers toer.</translation>
    </message>
    <message>
      <source>The 4 is worth nothing. This is the moment that your ace was waiting for.</source>
      <translation>Fireren er ikke verdt noe. Dette er øyeblikket esset ditt ventet på.</translation>
    </message>
    <message>
      <source>The 4, 5, 6 and 7 are worth nothing: they are the blanks. Now join a deal that has three tricks to go.</source>
      <translation>4, 5, 6 og 7 er ikke verdt noe: de er småkortene. Nå kommer du inn i en giv med tre stikk igjen.</translation>
    </message>
    <message>
      <source>The 5 is worth nothing. Your ace is a whole point, and this is its chance to get home safely.</source>
      <translation>Femmeren er ikke verdt noe. Esset er et helt poeng, og nå kan du få det trygt i havn.</translation>
    </message>
    <message>
      <source>The 5 loses, but so does the king. Be rid of the king, and keep the 5 for a harder moment.</source>
      <translation>Femmeren taper, men det gjør kongen også. Bli kvitt kongen, og spar femmeren til det kniper.</translation>
    </message>
    <message>
      <source>The 5 of cups is the only guard that your 2 has, so it is the dearest blank in your hand.</source>
      <translation>Femmeren i begre er alt som garderer toeren din, så den er ditt dyreste småkort.</translation>
    </message>
    <message>
      <source>The 6 had to win. You have lost the lead and your last cup, so your aces can be thrown on somebody else’s tricks.</source>
      <translation>Sekseren måtte vinne. Du er kvitt både utspillet og ditt siste beger, og kan håpe å kaste essene på andres stikk.</translation>
    </message>
    <message>
      <source>The 6 is weaker than the king. Try the marked card, the one with three coins.</source>
      <translation>Sekseren er svakere enn kongen. Prøv det markerte kortet, det med tre mynter.</translation>
    </message>
    <message>
      <source>The 7 beats that card. Your knight wins, and brings its third home.</source>
      <translation>Sjueren slår det kortet. Rytteren din vinner, og får sin tredel hjem.</translation>
    </message>
    <message>
      <source>The 7 of cups stays to go under the 2. Without it, your ace would fall on the next round of cups.</source>
      <translation>Sjueren i begre blir igjen for å gå under toeren. Uten den ville esset falle i neste runde med begre.</translation>
    </message>
    <message>
      <source>The 7 of swords only looks like a blank. With just the 6 and the 5 out, it will take a trick.</source>
      <translation>Sjueren i sverd bare ser ut som et småkort. Med bare sekseren og femmeren ute tar den et stikk.</translation>
    </message>
    <message>
      <source>The R&amp;est Are Mine</source>
      <translation>&amp;Resten er mine</translation>
    </message>
    <message>
      <source>The Rest Are Mine</source>
      <translation>Resten er mine</translation>
    </message>
    <message>
      <source>The ace beats that card. The 3 has gone, so your 2 is now the strongest coin.</source>
      <translation>Esset slår det kortet. Treeren er borte, så toeren din er nå sterkeste mynt.</translation>
    </message>
    <message>
      <source>The ace has been plucked. Batons were led, and there are none in your hand. But the tops of your packets count for following suit.</source>
      <translation>Esset er plukket. Det ble spilt ut staver, og du har ingen på hånden. Men de øverste kortene i bunkene dine teller når du skal følge farge.</translation>
    </message>
    <message>
      <source>The ace has gone, so your three coins are good from the top. The 3 of batons is still there to get you in.</source>
      <translation>Esset er borte, så de tre myntene dine er gode fra toppen. Treeren i staver er der fortsatt som innkomst.</translation>
    </message>
    <message>
      <source>The ace is home, and the 3 will win whenever you like. The other way round, the 2 would be waiting for a bare ace.</source>
      <translation>Esset er hjemme, og treeren vinner når du vil. Omvendt ville toeren ventet på et blankt ess.</translation>
    </message>
    <message>
      <source>The ace is the only baton still out. Lead {best}, and its holder must win it.</source>
      <translation>Esset er den eneste staven som er ute. Spill ut {best}, så må den som har det, vinne stikket.</translation>
    </message>
    <message>
      <source>The ace is winning. Both your king and your 4 would lose to it, but only the 4 is sure to lose later as well. So the king goes.</source>
      <translation>Esset leder. Både kongen og fireren din ville tapt for det, men bare fireren er sikker på å tape senere også. Så kongen går.</translation>
    </message>
    <message>
      <source>The ace of batons</source>
      <translation>Esset i staver</translation>
    </message>
    <message>
      <source>The ace of batons is still out, and can be dropped under {other}. Play {best} instead.</source>
      <translation>Esset i staver er fortsatt ute, og kan legges under {other}. Spill heller {best}.</translation>
    </message>
    <message>
      <source>The ace of batons is worth 11 points. The other aces are worth one, and each 3, 2 and court card a third.</source>
      <translation>Esset i staver er verdt 11 poeng. De andre essene er verdt ett, og treere, toere og bildekort en tredel hver.</translation>
    </message>
    <message>
      <source>The ace of batons is worth {points}.</source>
      <translation>Esset i staver er verdt {points}.</translation>
    </message>
    <message>
      <source>The ace of batons would have ended the match with you behind. Keep it for the player who is winning.</source>
      <translation>Esset i staver ville avsluttet partiet mens du lå bak. Spar det til den som leder.</translation>
    </message>
    <message>
      <source>The ace shows only one cup, but it is the third strongest. Look for a 4.</source>
      <translation>Esset viser bare ett beger, men er tredje sterkest. Se etter en firer.</translation>
    </message>
    <message>
      <source>The ace slips under the 2, and costs its winner a whole point. Your 5 and 4 will cover the 3.</source>
      <translation>Esset smetter under toeren, og koster vinneren et helt poeng. Femmeren og fireren dekker treeren din.</translation>
    </message>
    <message>
      <source>The ace still has both guards. One can go under the 3 and the other under the 2, and then the ace is the best baton.</source>
      <translation>Esset har fortsatt begge småkortene. Det ene kan gå under treeren og det andre under toeren, og så er esset høyeste stav.</translation>
    </message>
    <message>
      <source>The ace was the last coin out, so it had to fall under your 3. All your other coins are now good.</source>
      <translation>Esset var siste mynt ute, så det måtte falle under treeren din. Nå er alle de andre myntene dine gode.</translation>
    </message>
    <message>
      <source>The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. Those in the ten cards that you pick are announced at your first turn. After that, each card that you pluck scores every combination that it completes in your hand.</source>
      <translation>Ess, 2 og 3 i samme farge gir 3 poeng, og det samme gjør tre ess, tre toere eller tre treere. Alle fire gir 4. Det du har blant de ti kortene du velger, meldes i din første tur. Deretter gir hvert kort du plukker, poeng for alle kombinasjoner det fullfører på hånden.</translation>
    </message>
    <message>
      <source>The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. Those that you are dealt are announced when the first trick ends.</source>
      <translation>Ess, 2 og 3 i samme farge gir 3 poeng, og det samme gjør tre ess, tre toere eller tre treere. Alle fire gir 4. Det du får utdelt, meldes når første stikk er over.</translation>
    </message>
    <message>
      <source>The archive is damaged or incomplete.</source>
      <translation>Arkivet er skadet eller ufullstendig.</translation>
    </message>
    <message>
      <source>The archive is larger than the limit of {limit} MB.</source>
      <translation>Arkivet er større enn grensen på {limit} MB.</translation>
    </message>
    <message>
      <source>The archive is protected by a password. Unpack it, then choose the folder.</source>
      <translation>Arkivet er passordbeskyttet. Pakk det ut, og velg så mappen.</translation>
    </message>
    <message>
      <source>The archive is unsafe: the path {name} leads out of its folder.</source>
      <translation>Arkivet er utrygt: stien {name} fører ut av mappen.</translation>
    </message>
    <message>
      <source>The archive is unsafe: {name} is a link to another file.</source>
      <translation>Arkivet er utrygt: {name} er en lenke til en annen fil.</translation>
    </message>
    <message>
      <source>The archive unpacks to more than the limit of {limit} MB.</source>
      <translation>Utpakket er arkivet større enn grensen på {limit} MB.</translation>
    </message>
    <message>
      <source>The archive uses an unusual compression. Unpack it, then choose the folder.</source>
      <translation>Arkivet bruker en uvanlig komprimering. Pakk det ut, og velg så mappen.</translation>
    </message>
    <message>
      <source>The arrow marks the first card, a coin. The crown marks the best so far, the king. But your little 3 is stronger than any king.</source>
      <translation>Pilen viser det første kortet, som er i mynter. Kronen viser det beste så langt, kongen. Men den lille treeren din er sterkere enn alle konger.</translation>
    </message>
    <message>
      <source>The bare 3 takes its trick before anybody can discard on it. Your exit is still there, and no cup can put you back on lead.</source>
      <translation>Den blanke treeren tar stikket sitt før noen kan kaste på den. Veien ut er der fortsatt, og ingen begre kan sette deg inn igjen.</translation>
    </message>
    <message>
      <source>The best choice was {cards}.</source>
      <translation>Det beste valget var {cards}.</translation>
    </message>
    <message>
      <source>The book</source>
      <translation>Konvensjonene</translation>
    </message>
    <message>
      <source>The busso is looking for that very card. Must you spend it on a 4?</source>
      <translation>Bussoen leter etter akkurat det kortet. Må du bruke det på en firer?</translation>
    </message>
    <message>
      <source>The busso shows length in {suit}, with an honour. It asks for partner’s best card, and for the suit back.</source>
      <translation>Busso viser lengde i {suit}, med en honnør. Makker skal legge sitt beste kort og spille fargen tilbake.</translation>
    </message>
    <message>
      <source>The call</source>
      <translation>Etterlysning</translation>
    </message>
    <message>
      <source>The call is yours. The best 3 to have on your side is the one that could beat your own good cards.</source>
      <translation>Det er du som etterlyser. Den beste treeren å ha på laget er den som kunne slått dine egne gode kort.</translation>
    </message>
    <message>
      <source>The call was the 3 of swords, and you hold it. Only you know that the caller is your partner, and that this trick is your side’s.</source>
      <translation>Treeren i sverd ble etterlyst, og du har den. Bare du vet at spilleføreren er makkeren din, og at dette stikket er deres.</translation>
    </message>
    <message>
      <source>The caller plays with whoever holds the called card.</source>
      <translation>Spillefører spiller sammen med den som har det etterlyste kortet.</translation>
    </message>
    <message>
      <source>The card that the coach advises</source>
      <translation>Kortet treneren anbefaler</translation>
    </message>
    <message>
      <source>The card was sound, but not what you said with it. Lead it again, with the right word or none.</source>
      <translation>Kortet var godt, men ikke signalet. Spill det ut igjen, med riktig ord eller uten.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>Kortene</translation>
    </message>
    <message>
      <source>The cards keep their order and their values, with one exception. The ace of batons is worth 11 of the deal’s 21 points. And you have been dealt it!</source>
      <translation>Kortene har samme rekkefølge og verdi, med ett unntak. Esset i staver er verdt 11 av givens 21 poeng. Og du har fått det!</translation>
    </message>
    <message>
      <source>The cards that the coach faults in your matches come back here, until you know them.</source>
      <translation>Feilene treneren finner i partiene dine, kommer igjen her til du kan svaret.</translation>
    </message>
    <message>
      <source>The chart begins with your next deal.</source>
      <translation>Diagrammet begynner med neste giv.</translation>
    </message>
    <message>
      <source>The chart begins with your second match.</source>
      <translation>Diagrammet begynner med ditt andre parti.</translation>
    </message>
    <message>
      <source>The classic: you and a partner against two, with signals and accusi.</source>
      <translation>Klassikeren: du og makker mot to, med signaler og meldinger.</translation>
    </message>
    <message>
      <source>The club</source>
      <translation>Klubben</translation>
    </message>
    <message>
      <source>The club’s champion, who weighs every card.</source>
      <translation>Klubbmesteren, som veier hvert kort.</translation>
    </message>
    <message>
      <source>The club’s regulars keep their own names, wherever they sit.</source>
      <translation>Stamgjestene i klubben beholder navnene sine, uansett hvor de sitter.</translation>
    </message>
    <message numerus="yes">
      <source>The coach has gone over {count} deals.</source>
      <extracomment>The coach has gone over {count} deal.</extracomment>
      <translation>
        <numerusform>Treneren har gått gjennom {count} giv.</numerusform>
        <numerusform>Treneren har gått gjennom {count} giver.</numerusform>
      </translation>
    </message>
    <message>
      <source>The computer is playing…</source>
      <translation>Datamaskinen spiller…</translation>
    </message>
    <message>
      <source>The contract</source>
      <translation>Kontrakten</translation>
    </message>
    <message>
      <source>The damaged file is kept as {kept}.</source>
      <translation>Den skadede filen er tatt vare på som {kept}.</translation>
    </message>
    <message>
      <source>The deal is drawn</source>
      <translation>Given endte uavgjort</translation>
    </message>
    <message>
      <source>The deal is over. Step back to correct a card.</source>
      <translation>Given er ferdig. Gå tilbake for å rette et kort.</translation>
    </message>
    <message>
      <source>The dealer’s opponent leads. Play from your hand or from the top of one of your packets, and the card beneath is turned up at once. The tops count for following suit. There are twenty tricks, and no signals.</source>
      <translation>Giverens motstander spiller ut. Spill fra hånden eller fra toppen av en av bunkene dine, så snus kortet under med en gang. De øverste kortene teller når du skal følge farge. Det er tjue stikk og ingen signaler.</translation>
    </message>
    <message>
      <source>The deal’s first lead stands for a busso: take any sure tricks, then return that suit.</source>
      <translation>Givens første utspill gjelder som busso: ta eventuelle sikre stikk, og spill så fargen tilbake.</translation>
    </message>
    <message>
      <source>The deck’s own</source>
      <translation>Stokkens egen</translation>
    </message>
    <message>
      <source>The default is “{value}”.</source>
      <translation>Standardvalget er «{value}».</translation>
    </message>
    <message>
      <source>The difference is too small to measure.</source>
      <translation>Forskjellen er for liten til å måles.</translation>
    </message>
    <message>
      <source>The dummy</source>
      <translation>Blindemann</translation>
    </message>
    <message>
      <source>The dummy has no {suit}: play any of its cards</source>
      <translation>Blindemann har ingen {suit}: spill hva du vil derfra</translation>
    </message>
    <message>
      <source>The dummy sits</source>
      <translation>Blindemann sitter</translation>
    </message>
    <message>
      <source>The dummy’s cards are laid face up after the first lead, or before it if the dummy leads. The dummy plays in its own turn, follows suit from its own cards, and leads when it has taken a trick.</source>
      <translation>Blindemanns kort legges opp etter første utspill, eller før hvis blindemann spiller ut. Blindemann spiller i sin egen tur, følger farge med sine egne kort og spiller ut etter å ha tatt et stikk.</translation>
    </message>
    <message>
      <source>The dummy’s cards are laid open.</source>
      <translation>Blindemanns kort legges opp.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect, accusi included.</source>
      <translation>Tallene er poengene du kan regne med, inkludert meldinger.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect.</source>
      <translation>Tallene er poengene du kan regne med.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect. Fewer is better.</source>
      <translation>Tallene er poengene du kan regne med. Jo færre, jo bedre.</translation>
    </message>
    <message>
      <source>The files do not say for sure which card is which. Correct the headings, then confirm below.</source>
      <translation>Filene sier ikke sikkert hvilket kort som er hvilket. Rett overskriftene, og bekreft nedenfor.</translation>
    </message>
    <message>
      <source>The first lead stands for a busso: it asks for {suit} back.</source>
      <translation>Første utspill gjelder som busso: det ber om {suit} tilbake.</translation>
    </message>
    <message>
      <source>The first player to have 31 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Den som først har 31 etter en giv, vinner. Har begge det, vinner høyeste sum. Står det likt, spilles en giv til.</translation>
    </message>
    <message>
      <source>The first side to have 21 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Laget som først har 21 etter en giv, vinner. Har begge det, vinner høyeste sum. Står det likt, spilles en giv til.</translation>
    </message>
    <message>
      <source>The frames are not the shape of upright cards. Check the numbers of rows and columns.</source>
      <translation>Rutene har ikke form som stående kort. Kontroller antall rader og kolonner.</translation>
    </message>
    <message>
      <source>The game stopped while starting sound last time, so sound is now muted.</source>
      <translation>Spillet stoppet da lyden skulle starte sist, så lyden er nå slått av.</translation>
    </message>
    <message>
      <source>The game upside down: take as little as you can.</source>
      <translation>Spillet på hodet: ta så lite du kan.</translation>
    </message>
    <message>
      <source>The highest bidder plays alone, and needs 6 of the 11 points to win the stake from the other two. The highest total after the last deal wins.</source>
      <translation>Den som byr høyest, spiller alene og trenger 6 av de 11 poengene for å vinne innsatsen fra de to andre. Høyeste sum etter siste giv vinner.</translation>
    </message>
    <message>
      <source>The highest total wins. If the leaders are level, another deal is played. A deal that is thrown in does not count.</source>
      <translation>Høyeste sum vinner. Står det likt i teten, spilles en giv til. En giv der alle passer, teller ikke.</translation>
    </message>
    <message>
      <source>The history cannot be read</source>
      <translation>Historikken kan ikke leses</translation>
    </message>
    <message>
      <source>The history could not be cleared: its files cannot be deleted.</source>
      <translation>Historikken kunne ikke tømmes: filene kan ikke slettes.</translation>
    </message>
    <message>
      <source>The history was damaged.</source>
      <translation>Historikken var skadet.</translation>
    </message>
    <message>
      <source>The history’s index could not be used, so it is built again from your matches. The old one is kept as {kept}.</source>
      <translation>Historikkens register kunne ikke brukes, så det bygges opp igjen fra partiene dine. Det gamle er tatt vare på som {kept}.</translation>
    </message>
    <message>
      <source>The house rule for the sola has four settings.</source>
      <translation>Husregelen for sola har fire valg.</translation>
    </message>
    <message>
      <source>The idea</source>
      <translation>Ideen</translation>
    </message>
    <message>
      <source>The import was cancelled.</source>
      <translation>Importen ble avbrutt.</translation>
    </message>
    <message>
      <source>The imported decks in {folder} cannot be read ({cause}).</source>
      <translation>De importerte kortstokkene i {folder} kan ikke leses ({cause}).</translation>
    </message>
    <message>
      <source>The king is enough. It brings its own third home, and the 3 waits for the ace.</source>
      <translation>Kongen holder. Den får sin egen tredel hjem, og treeren venter på esset.</translation>
    </message>
    <message>
      <source>The king is the strongest sword on the table, so it takes the trick. Playing another suit, as you did, is called discarding.</source>
      <translation>Kongen er det sterkeste sverdet på bordet og tar stikket. Å spille en annen farge, slik du gjorde, kalles å kaste av.</translation>
    </message>
    <message>
      <source>The knave had to beat your 5. The 4 of coins is lower, but it would have won, for nobody else has coins.</source>
      <translation>Knekten måtte stikke femmeren din. Fireren i mynter er lavere, men ville vunnet, for ingen andre har mynter.</translation>
    </message>
    <message>
      <source>The knight beats the knave. You know the order now: 3, 2, ace, king, knight, knave, 7, 6, 5, 4.</source>
      <translation>Rytteren slår knekten. Nå kan du rekkefølgen: 3, 2, ess, konge, rytter, knekt, 7, 6, 5, 4.</translation>
    </message>
    <message>
      <source>The last player might have put the ace under your 3. You have enough low batons to wait.</source>
      <translation>Sistemann kunne lagt esset under treeren din. Du har nok lave staver til å vente.</translation>
    </message>
    <message>
      <source>The last trick</source>
      <translation>Siste stikk</translation>
    </message>
    <message>
      <source>The last trick counts one third, which makes a deal worth exactly 21. Everyone drops their fraction.</source>
      <translation>Siste stikk teller en tredel, så en giv er verdt nøyaktig 21. Alle stryker brøken sin.</translation>
    </message>
    <message>
      <source>The last trick is worth a whole point, and the cards kept for it are often aces. With one winner and one loser left, lose first. But count as well: fractions are dropped, so one third can be worth a point, and a sure win of the match beats any gamble.</source>
      <translation>Siste stikk er verdt et helt poeng, og kortene som spares til det, er ofte ess. Med én vinner og én taper igjen taper du først. Men tell også: brøker strykes, så én tredel kan være verdt et poeng, og en sikker seier i partiet slår ethvert sjansespill.</translation>
    </message>
    <message>
      <source>The last trick is worth {points}.</source>
      <translation>Siste stikk er verdt {points}.</translation>
    </message>
    <message>
      <source>The later half is held against the earlier.</source>
      <translation>Den siste halvdelen sammenlignes med den første.</translation>
    </message>
    <message>
      <source>The line is damaged or incomplete. Copy all of it again, or ask for a new one.</source>
      <translation>Linjen er skadet eller ufullstendig. Kopier hele på nytt, eller be om en ny.</translation>
    </message>
    <message>
      <source>The line is whole, but holds no deal that can be played here ({cause}).</source>
      <translation>Linjen er hel, men inneholder ingen giv som kan spilles her ({cause}).</translation>
    </message>
    <message>
      <source>The line to send</source>
      <translation>Linjen som skal sendes</translation>
    </message>
    <message>
      <source>The losers made less than a point.</source>
      <translation>Taperne fikk under ett poeng.</translation>
    </message>
    <message>
      <source>The losers take a trick, but less than one point.</source>
      <translation>Taperne tar stikk, men får under ett poeng.</translation>
    </message>
    <message>
      <source>The maker never subtracts. This is the oldest form.</source>
      <translation>Spilleren trekker aldri fra. Dette er den eldste formen.</translation>
    </message>
    <message>
      <source>The match could not be deleted ({cause}).</source>
      <translation>Partiet kunne ikke slettes ({cause}).</translation>
    </message>
    <message>
      <source>The match ends</source>
      <translation>Partiet slutter</translation>
    </message>
    <message>
      <source>The match goes on</source>
      <translation>Partiet fortsetter</translation>
    </message>
    <message>
      <source>The match lasts</source>
      <translation>Partiet varer</translation>
    </message>
    <message>
      <source>The match score</source>
      <translation>Stillingen i partiet</translation>
    </message>
    <message>
      <source>The monte held {cards}.</source>
      <translation>I monten lå {cards}.</translation>
    </message>
    <message>
      <source>The monte holds {cards}.</source>
      <translation>I monten ligger {cards}.</translation>
    </message>
    <message numerus="yes">
      <source>The next comes back in {n} days.</source>
      <extracomment>The next comes back in {n} day.</extracomment>
      <translation>
        <numerusform>Den neste kommer igjen om {n} dag.</numerusform>
        <numerusform>Den neste kommer igjen om {n} dager.</numerusform>
      </translation>
    </message>
    <message>
      <source>The next player has just been asked for their best cup.</source>
      <translation>Neste spiller er nettopp bedt om sitt beste beger.</translation>
    </message>
    <message>
      <source>The opening lead</source>
      <translation>Åpningsutspillet</translation>
    </message>
    <message>
      <source>The opponents took that one, but got nothing from you. Now they lead batons, and you kept just the card.</source>
      <translation>Motstanderne tok det, men fikk ingenting av deg. Nå spiller de ut staver, og du har spart akkurat det rette kortet.</translation>
    </message>
    <message>
      <source>The opponents win only a third, and your 2 is still there to catch the ace.</source>
      <translation>Motstanderne vinner bare en tredel, og toeren din venter fortsatt på esset.</translation>
    </message>
    <message>
      <source>The order of the two discards asks for {suit}.</source>
      <translation>Rekkefølgen på de to avkastene ber om {suit}.</translation>
    </message>
    <message>
      <source>The order of your discards is a signal. Throw {best}: {other} gives partner the wrong message.</source>
      <translation>Rekkefølgen på avkastene er et signal. Kast {best}: {other} gir makker feil beskjed.</translation>
    </message>
    <message>
      <source>The other games</source>
      <translation>De andre spillene</translation>
    </message>
    <message>
      <source>The other hands may stay unknown.</source>
      <translation>De andre hendene kan være ukjente.</translation>
    </message>
    <message>
      <source>The other players react to the play</source>
      <translation>De andre spillerne reagerer på spillet</translation>
    </message>
    <message>
      <source>The other side will probably take this trick, so put no gift on it. Play {best}, not {other}.</source>
      <translation>Motparten tar trolig dette stikket, så ikke gi noen gave. Spill {best}, ikke {other}.</translation>
    </message>
    <message>
      <source>The other three are the court cards. The king wears a crown, the knight rides a horse, and the knave goes on foot. In Italian they are re, cavallo and fante.</source>
      <translation>De tre andre er bildekortene. Kongen har krone, rytteren sitter til hest, og knekten går til fots. På italiensk heter de re, cavallo og fante.</translation>
    </message>
    <message>
      <source>The others are playing out the match…</source>
      <translation>De andre spiller partiet ferdig…</translation>
    </message>
    <message>
      <source>The others drop their fractions, and the winner of the last trick scores all the rest. It then takes a whole point, or the last trick, to stop a sola.</source>
      <translation>De andre stryker brøkene, og den som tar siste stikk, får hele resten. Da trengs et helt poeng, eller siste stikk, for å stoppe en sola.</translation>
    </message>
    <message>
      <source>The others have passed, so you play alone. Call any card that you lack, and whoever holds it must hand it over.</source>
      <translation>De andre har passet, så du spiller alene. Etterlys et kort du mangler, så må den som har det, gi det fra seg.</translation>
    </message>
    <message>
      <source>The others play on</source>
      <translation>De andre spiller videre</translation>
    </message>
    <message>
      <source>The pasted text is too long. Copy only the line that begins with “tressette”.</source>
      <translation>Den innlimte teksten er for lang. Kopier bare linjen som begynner med «tressette».</translation>
    </message>
    <message>
      <source>The pictures are damaged, or are not the shape of upright cards.</source>
      <translation>Bildene er skadet, eller har ikke form som stående kort.</translation>
    </message>
    <message>
      <source>The pictures cannot be saved in {folder} ({cause}).</source>
      <translation>Bildene kan ikke lagres i {folder} ({cause}).</translation>
    </message>
    <message>
      <source>The player after the dealer</source>
      <translation>Spilleren etter giveren</translation>
    </message>
    <message>
      <source>The player on the dealer’s right calls a 3 that is not in their own hand, and then leads. With all four 3s they call a 2, and with all the 2s as well, an ace.</source>
      <translation>Spilleren til høyre for giveren etterlyser en treer som ikke er på egen hånd, og spiller så ut. Med alle fire treere etterlyses en toer, og med alle toerne i tillegg et ess.</translation>
    </message>
    <message>
      <source>The player on the dealer’s right leads any card. The others must follow suit if they can, and otherwise play any card. Nobody has to try to win.</source>
      <translation>Spilleren til høyre for giveren spiller ut et valgfritt kort. De andre må følge farge om de kan, og ellers spille hva de vil. Ingen er nødt til å stikke over.</translation>
    </message>
    <message>
      <source>The player on your left has announced the 2 of that suit, and could catch your ace with it.</source>
      <translation>Spilleren til venstre har meldt toeren i den fargen, og kan fange esset ditt med den.</translation>
    </message>
    <message>
      <source>The player on your left is after the ace with the 2. The defenders can see the dummy, but not your hand.</source>
      <translation>Spilleren til venstre for deg jakter på esset med toeren. Motspillerne ser blindemann, men ikke hånden din.</translation>
    </message>
    <message>
      <source>The player on your left is stuck with 1⅓ points, and your king is gone.</source>
      <translation>Spilleren til venstre blir sittende med 1⅓ poeng, og kongen din er borte.</translation>
    </message>
    <message>
      <source>The player on your left knocks in cups, and you hold the 3.</source>
      <translation>Spilleren til venstre sier busso i begre, og du har treeren.</translation>
    </message>
    <message>
      <source>The player on your left knocks in cups. Two players come after you.</source>
      <translation>Spilleren til venstre sier busso i begre. To spillere kommer etter deg.</translation>
    </message>
    <message>
      <source>The player on your left scores 3 as well. But an accuso has a price: now everyone knows where these three 2s are.</source>
      <translation>Spilleren til venstre får også 3. Men en melding har sin pris: nå vet alle hvor disse tre toerne sitter.</translation>
    </message>
    <message>
      <source>The player on your right had it. You have also taken the monte, and everybody saw these four cards. Now you owe that player a card.</source>
      <translation>Spilleren til høyre for deg hadde det. Du har også tatt monten, og alle så disse fire kortene. Nå skylder du den spilleren et kort.</translation>
    </message>
    <message>
      <source>The player on your right is taking this trick, and has 44 of the 51 that end the match. You have 24, and the player on your left only 12.</source>
      <translation>Spilleren til høyre tar dette stikket, og har 44 av de 51 som avslutter partiet. Du har 24, og spilleren til venstre bare 12.</translation>
    </message>
    <message>
      <source>The player on your right knocked in batons, and the 3 and the 2 have been played. You are on lead.</source>
      <translation>Spilleren til høyre sa busso i staver, og treeren og toeren er spilt. Du skal spille ut.</translation>
    </message>
    <message>
      <source>The player on your right knocks with the 2 of coins. That usually means the ace and a long suit behind it.</source>
      <translation>Spilleren til høyre sier busso med toeren i mynter. Det betyr som regel esset og en lang farge bak.</translation>
    </message>
    <message>
      <source>The player opposite has taken every point so far. You would usually duck this 7, but your ace may be the last card that can stop a sola.</source>
      <translation>Spilleren rett overfor har tatt alle poengene så langt. Vanligvis ville du dukket denne sjueren, men esset ditt kan være siste kort som stopper en sola.</translation>
    </message>
    <message>
      <source>The points to expect are {figures}.</source>
      <translation>I snitt blir poengene {figures}.</translation>
    </message>
    <message>
      <source>The record of this match could not be read.</source>
      <translation>Referatet fra dette partiet kunne ikke leses.</translation>
    </message>
    <message>
      <source>The regular nearest to you</source>
      <translation>Stamgjesten nærmest deg</translation>
    </message>
    <message>
      <source>The regulars are still playing these cards…</source>
      <translation>Stamgjestene spiller fortsatt disse kortene…</translation>
    </message>
    <message>
      <source>The regulars, weakest first</source>
      <translation>Stamgjestene, den svakeste først</translation>
    </message>
    <message>
      <source>The rest are yours</source>
      <translation>Resten er dine</translation>
    </message>
    <message>
      <source>The rest of the tricks are yours.</source>
      <translation>Resten av stikkene er dine.</translation>
    </message>
    <message>
      <source>The return goes through the opponent’s ace to your partner’s 2. The ace is caught, and every baton left belongs to your side.</source>
      <translation>Fargen går tilbake gjennom motstanderens ess til makkers toer. Esset er fanget, og alle stavene som er igjen, tilhører laget ditt.</translation>
    </message>
    <message>
      <source>The right suit, but keep your high coins for later. Knock with the 5 or the 6.</source>
      <translation>Riktig farge, men spar de høye myntene. Bank med femmeren eller sekseren.</translation>
    </message>
    <message>
      <source>The rival with the lowest score is taking this trick. Load it with {best}.</source>
      <translation>Rivalen med lavest sum tar dette stikket. Legg på {best}.</translation>
    </message>
    <message>
      <source>The same dealer deals again.</source>
      <translation>Samme giver gir på nytt.</translation>
    </message>
    <message>
      <source>The same for everybody</source>
      <translation>De samme for alle</translation>
    </message>
    <message>
      <source>The same number gives the same cards on every computer. Copy it for a friend, or type another to start a match with that deal.</source>
      <translation>Samme nummer gir samme kort på alle datamaskiner. Kopier det til en venn, eller skriv et annet for å starte et parti med den given.</translation>
    </message>
    <message>
      <source>The same, while the arrows choose a card on the table</source>
      <translation>Det samme, mens pilene velger et kort på bordet</translation>
    </message>
    <message>
      <source>The second half is to lead the suit back. You have just one cup left, so you may say {last} with it.</source>
      <translation>Andre halvdel er å spille fargen tilbake. Du har bare ett beger igjen, så du kan si {last}.</translation>
    </message>
    <message>
      <source>The sheet is read as {order}.</source>
      <translation>Arket leses som {order}.</translation>
    </message>
    <message>
      <source>The sheet, with the grid drawn on it</source>
      <translation>Arket, med rutenettet tegnet oppå</translation>
    </message>
    <message>
      <source>The sides stay the same all match, and the deal goes round all four seats. No rule book that we found settles this, so it is our own choice.</source>
      <translation>Lagene er de samme hele partiet, og given går på omgang mellom alle fire plassene. Ingen regelbok vi har funnet, avgjør dette, så det er vårt eget valg.</translation>
    </message>
    <message>
      <source>The silver cup is safe. Beat {name} for the gold.</source>
      <translation>Sølvpokalen er sikret. Slå {name}, så blir det gull.</translation>
    </message>
    <message>
      <source>The sola</source>
      <translation>Sola</translation>
    </message>
    <message>
      <source>The strongest card of the suit led takes the trick, and its player leads to the next.</source>
      <translation>Det sterkeste kortet i utspillsfargen tar stikket, og den som spilte det, spiller ut til neste.</translation>
    </message>
    <message>
      <source>The strongest card of the suit led takes the trick. From the strongest, with their points:</source>
      <translation>Det sterkeste kortet i utspillsfargen tar stikket. Fra det sterkeste, med poeng:</translation>
    </message>
    <message>
      <source>The table will not let you, and it raises only the cards that you may play. So a cup it must be, and no cup beats the 3.</source>
      <translation>Bordet tillater det ikke, og løfter bare kortene du kan spille. Det må altså bli et beger, og ingen begre slår treeren.</translation>
    </message>
    <message>
      <source>The target was reached in mid-deal.</source>
      <translation>Målet ble nådd midt i given.</translation>
    </message>
    <message>
      <source>The total that puts a player out at the end of a deal.</source>
      <translation>Summen som slår ut en spiller etter en giv.</translation>
    </message>
    <message>
      <source>The total that wins the match.</source>
      <translation>Summen som vinner partiet.</translation>
    </message>
    <message>
      <source>The tournament under way ends as it stands, and a new one begins.</source>
      <translation>Turneringen som pågår, avsluttes slik den står, og en ny begynner.</translation>
    </message>
    <message>
      <source>The trick in play</source>
      <translation>Stikket på bordet</translation>
    </message>
    <message>
      <source>The trick is cheap, and three more batons have gone. Each round leaves the ace fewer places to hide.</source>
      <translation>Stikket er billig, og tre staver til er borte. For hver runde får esset færre steder å gjemme seg.</translation>
    </message>
    <message>
      <source>The trick is yours! Whoever takes a trick plays first to the next one. That is called leading.</source>
      <translation>Stikket er ditt! Den som tar et stikk, spiller først til det neste. Det kalles å spille ut.</translation>
    </message>
    <message>
      <source>The trick is yours. When the first trick ends, everyone’s accusi are announced. The table does it for you, so you can never forget one.</source>
      <translation>Stikket er ditt. Når første stikk er over, meldes det for alle. Bordet gjør det for deg, så du kan aldri glemme en melding.</translation>
    </message>
    <message>
      <source>The two pairs share the win</source>
      <translation>De to parene deler seieren</translation>
    </message>
    <message>
      <source>The two scores always add up to 11, and the first side to reach 21 wins the match. So bring your aces home, catch theirs, and fight for the last trick.</source>
      <translation>De to lagene får alltid 11 til sammen, og laget som først når 21, vinner partiet. Så berg egne ess, fang de andres, og kjemp om siste stikk.</translation>
    </message>
    <message>
      <source>The unfinished matches cannot be read</source>
      <translation>De uferdige partiene kan ikke leses</translation>
    </message>
    <message>
      <source>The whole deal</source>
      <translation>Hele given</translation>
    </message>
    <message>
      <source>The winner had only a sword left to lead. Your 3 takes the last trick, and its extra point.</source>
      <translation>Vinneren hadde bare et sverd igjen å spille ut. Treeren din tar siste stikk, og ekstrapoenget.</translation>
    </message>
    <message>
      <source>The worst that can happen is to be on lead with only winners: you take every trick, and everything thrown on them. So keep an exit, a low card that somebody must beat. A low card in a suit that nobody else holds is no exit at all.</source>
      <translation>Det verste som kan skje, er å sitte inne med bare vinnere: du tar hvert stikk, og alt som kastes på dem. Så behold en vei ut, et lavt kort noen må stikke. Et lavt kort i en farge ingen andre har, er ingen vei ut.</translation>
    </message>
    <message>
      <source>Them</source>
      <translation>De</translation>
    </message>
    <message>
      <source>There are no trumps, so the last cards of a suit always win. Give up a round or two while you still hold a sure winner in another suit. That card is your entry: it gets you the lead back when the long suit is ready.</source>
      <translation>Det finnes ikke trumf, så de siste kortene i en farge vinner alltid. Gi bort en runde eller to mens du ennå har en sikker vinner i en annen farge. Det kortet er innkomsten din: det gir deg utspillet tilbake når langfargen er klar.</translation>
    </message>
    <message>
      <source>There are twenty tricks, so there is no hurry. Keep your 3s and 2s for the aces that are still to be drawn.</source>
      <translation>Det er tjue stikk, så det haster ikke. Spar treerne og toerne til essene som ennå skal trekkes.</translation>
    </message>
    <message>
      <source>There has been no full round of {suit} yet.</source>
      <translation>Det har ikke gått en hel runde i {suit} ennå.</translation>
    </message>
    <message>
      <source>There is a napoletana in your hand. You need not save it: accusi count from the ten cards as they were dealt.</source>
      <translation>Du har en napoletana på hånden. Du trenger ikke spare på den: meldinger regnes ut fra de ti kortene du fikk.</translation>
    </message>
    <message>
      <source>There is no back, so the game’s own is used.</source>
      <translation>Baksiden mangler, så spillets egen brukes.</translation>
    </message>
    <message>
      <source>There is no choice.</source>
      <translation>Det er ikke noe valg.</translation>
    </message>
    <message>
      <source>There is no deal to paste. First copy a line that begins with “tressette”.</source>
      <translation>Det er ingen giv å lime inn. Kopier først en linje som begynner med «tressette».</translation>
    </message>
    <message>
      <source>There is the 3 of batons. Ask with low then high on your partner’s tricks, and do not lead the suit that your partner threw first. The computer signals this way, and reads you this way.</source>
      <translation>Der kom treeren i staver. Be om en farge ved å kaste lavt og så høyt på makkers stikk, og ikke spill ut fargen makker kastet først. Slik signaliserer datamaskinen, og slik tolker den deg.</translation>
    </message>
    <message>
      <source>There is the 3 of cups, and the secret is out. Your tricks and your partner’s count together, and each of you scores the whole sum.</source>
      <translation>Der er treeren i begre, og hemmeligheten er ute. Dine og makkers stikk telles sammen, og hver av dere får hele summen.</translation>
    </message>
    <message>
      <source>There is the ace, and you kept just the card for it.</source>
      <translation>Der er esset, og du sparte akkurat kortet for det.</translation>
    </message>
    <message>
      <source>There is your partner’s 2. A discard is no promise, but it points to your best chance.</source>
      <translation>Der er makkers toer. Et avkast er ikke noe løfte, men det peker mot den beste sjansen.</translation>
    </message>
    <message>
      <source>These are named on the score sheet, but earn no extra points.</source>
      <translation>Disse føres i regnskapet, men gir ingen ekstra poeng.</translation>
    </message>
    <message>
      <source>These are the cards of the deal that you are playing. If you open them, it counts as helped.</source>
      <translation>Dette er kortene i given du spiller. Åpner du dem, teller den som spilt med hjelp.</translation>
    </message>
    <message>
      <source>These cards are from a daily deal that you have yet to play. If you open them, it counts as helped.</source>
      <translation>Kortene er fra en av dagens giver som du ennå ikke har spilt. Åpner du dem, teller den som spilt med hjelp.</translation>
    </message>
    <message>
      <source>These four thirds make exactly 5 points, and that is 21. Waiting for the ace often wins more, but you do not need more.</source>
      <translation>Disse fire tredelene gir nøyaktig 5 poeng, og det blir 21. Å vente på esset gir ofte mer, men dere trenger ikke mer.</translation>
    </message>
    <message>
      <source>These pictures do not make a deck. Name them by rank and suit, such as 1d.png or re_di_coppe.jpg.</source>
      <translation>Bildene utgjør ingen kortstokk. Gi dem navn etter valør og farge, som 1d.png eller re_di_coppe.jpg.</translation>
    </message>
    <message>
      <source>These preferences had values that cannot be used and were reset: {names}.</source>
      <translation>Disse innstillingene hadde ubrukelige verdier og ble tilbakestilt: {names}.</translation>
    </message>
    <message>
      <source>They get a blank. Your king is worth a third, and only the ace can still beat it.</source>
      <translation>De får et småkort. Kongen din er verdt en tredel, og nå er det bare esset som slår den.</translation>
    </message>
    <message>
      <source>They took two rounds, but never got their ace past your 3. And your partner has thrown an ace on your trick.</source>
      <translation>De tok to runder, men fikk aldri esset forbi treeren din. Og makker har kastet et ess på stikket ditt.</translation>
    </message>
    <message>
      <source>Think of the next round. Who will win it, and can they go on with swords?</source>
      <translation>Tenk på neste runde. Hvem vinner den, og kan den fortsette med sverd?</translation>
    </message>
    <message>
      <source>Think of what each card might win, and not only of what it is worth.</source>
      <translation>Tenk på hva hvert kort kan vinne, ikke bare på hva det er verdt.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Tenker…</translation>
    </message>
    <message>
      <source>Third hand high</source>
      <translation>Tredje hånd høyt</translation>
    </message>
    <message>
      <source>Third hand plays high. Take the trick with {best}, or the last player may win it cheaply.</source>
      <translation>Tredje hånd legger høyt. Ta stikket med {best}, ellers kan sistemann vinne det billig.</translation>
    </message>
    <message>
      <source>Third hand plays high: try {best} now, with only one opponent left to play. Later it may fall.</source>
      <translation>Tredje hånd legger høyt: prøv {best} nå, med bare én motstander igjen. Senere kan det falle.</translation>
    </message>
    <message>
      <source>Third hand plays high: {best} takes the trick, or makes the last player pay dearly for it.</source>
      <translation>Tredje hånd legger høyt: {best} tar stikket, eller lar sistemann betale dyrt for det.</translation>
    </message>
    <message>
      <source>Thirds and the last trick</source>
      <translation>Tredeler og siste stikk</translation>
    </message>
    <message>
      <source>This card is taking the trick</source>
      <translation>Dette kortet tar stikket</translation>
    </message>
    <message>
      <source>This card was led</source>
      <translation>Dette kortet ble spilt ut</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>Denne given</translation>
    </message>
    <message>
      <source>This deal
{points}</source>
      <translation>Denne given
{points}</translation>
    </message>
    <message>
      <source>This deal cannot be shown ({cause}).</source>
      <translation>Denne given kan ikke vises ({cause}).</translation>
    </message>
    <message>
      <source>This discard asks partner not to lead {suit}.</source>
      <translation>Dette avkastet ber makker la være å spille ut {suit}.</translation>
    </message>
    <message>
      <source>This hand is too good to pass. With one more top card it should take 6 points.</source>
      <translation>Denne hånden er for god til å passe. Med ett toppkort til bør den ta 6 poeng.</translation>
    </message>
    <message>
      <source>This hand is too thin for {other}: it would fail more often than not. Choose {best}.</source>
      <translation>Hånden er for tynn for {other}: det går oftere galt enn godt. Velg {best}.</translation>
    </message>
    <message>
      <source>This hand loses less by bidding {best} than by leaving the deal to another player.</source>
      <translation>Med denne hånden taper du mindre på {best} enn på å overlate given til en annen.</translation>
    </message>
    <message>
      <source>This is Tressette for four with one seat empty. That seat is the morto, or dummy. The player opposite plays both hands, and the other two defend as partners.</source>
      <translation>Dette er Tressette for fire med én tom plass. Den plassen er morto, eller blindemann. Spilleren rett overfor er spillefører og spiller begge hendene, og de to andre er makkere i motspill.</translation>
    </message>
    <message>
      <source>This is andare a monte. Before the first lead, a player who was dealt less than one point may ask for new cards, and the same dealer deals again. Nobody learns of a poor hand that is kept.</source>
      <translation>Dette kalles andare a monte. Før første utspill kan en spiller som fikk under ett poeng, be om nye kort, og samme giver gir på nytt. Ingen får vite om en svak hånd som beholdes.</translation>
    </message>
    <message>
      <source>This is done only once, and nothing is lost if it is interrupted.</source>
      <translation>Dette gjøres bare én gang, og ingenting går tapt om det blir avbrutt.</translation>
    </message>
    <message>
      <source>This is my last card of the suit</source>
      <translation>Dette er mitt siste kort i fargen</translation>
    </message>
    <message>
      <source>This is no time to spend a high card. The last player can throw anything, and somebody else must take it.</source>
      <translation>Dette er ikke tiden for å bruke et høyt kort. Sistemann kan kaste hva som helst, og en annen må ta det.</translation>
    </message>
    <message>
      <source>This is what the coach would tell {name}:</source>
      <translation>Dette ville treneren sagt til {name}:</translation>
    </message>
    <message>
      <source>This is your chance to be rid of {best}, the costliest card in the pack. Give it away now.</source>
      <translation>Nå kan du bli kvitt {best}, det dyreste kortet i stokken. Gi det bort nå.</translation>
    </message>
    <message>
      <source>This line comes from a newer version of Tressette. Update to open it.</source>
      <translation>Linjen kommer fra en nyere versjon av Tressette. Oppdater spillet for å åpne den.</translation>
    </message>
    <message>
      <source>This moment as you saw it. The line holds none of the hidden cards.</source>
      <translation>Dette øyeblikket slik du så det. Linjen inneholder ingen av de skjulte kortene.</translation>
    </message>
    <message>
      <source>This position cannot be sent.</source>
      <translation>Denne stillingen kan ikke sendes.</translation>
    </message>
    <message>
      <source>This record has no deal in which your hand is known.</source>
      <translation>Dette referatet har ingen giv der hånden din er kjent.</translation>
    </message>
    <message>
      <source>This time the player on your left has won all seven tricks. Three more, and it is a sola. To stop it, somebody else must take at least a third of a point.</source>
      <translation>Denne gangen har spilleren til venstre tatt alle sju stikkene. Tre til, så er det sola. For å stoppe den må en annen ta minst en tredel.</translation>
    </message>
    <message>
      <source>This trick is going to partner, so {other} would count against your own side. Play {best}.</source>
      <translation>Dette stikket går til makker, så {other} ville telt mot ditt eget lag. Spill {best}.</translation>
    </message>
    <message>
      <source>This trick is lost, and {other} would hand over a whole point. Play {best} instead.</source>
      <translation>Dette stikket er tapt, og {other} ville gitt bort et helt poeng. Spill heller {best}.</translation>
    </message>
    <message>
      <source>This trick is lost, so put no points on it. Play {best} and keep {other}.</source>
      <translation>Dette stikket er tapt, så ikke legg poeng på det. Spill {best} og behold {other}.</translation>
    </message>
    <message>
      <source>This trick is partner’s, so load it with {best}. Kept, those points may go to the other side.</source>
      <translation>Dette stikket er makkers, så legg på {best}. Ellers kan de poengene gå til motparten.</translation>
    </message>
    <message>
      <source>This trick is sure to be yours. What would you most like to see in it?</source>
      <translation>Dette stikket blir helt sikkert deres. Hva vil du helst ha i det?</translation>
    </message>
    <message>
      <source>This trick is too poor for {other}. Play {best}, and keep control while {card} is still out.</source>
      <translation>Dette stikket er for magert for {other}. Spill {best}, og behold kontrollen mens {card} er ute.</translation>
    </message>
    <message>
      <source>This trick is too poor for {other}. Play {best}, and wait for a richer one.</source>
      <translation>Dette stikket er for fattig for {other}. Spill {best}, og vent på et rikere.</translation>
    </message>
    <message>
      <source>This trick may be going to your secret partner. Risk {best} on it: kept, it is more often lost.</source>
      <translation>Stikket går kanskje til din hemmelige makker. Våg {best}: sparer du kortet, går det oftere tapt.</translation>
    </message>
    <message>
      <source>Three aces, three 2s or three 3s are also worth 3 points. All four of them are worth 4.</source>
      <translation>Tre ess, tre toere eller tre treere er også verdt 3 poeng. Alle fire er verdt 4.</translation>
    </message>
    <message>
      <source>Three can play Tressette with a dummy in the fourth seat. It sits opposite you, and you choose its cards. They are laid face up after the first lead.</source>
      <translation>Tre kan spille Tressette med blindemann på den fjerde plassen. Blindemann sitter rett overfor deg, og du velger kortene. De legges opp etter første utspill.</translation>
    </message>
    <message>
      <source>Three coins fell on each round, and you have not seen the ace.</source>
      <translation>Tre mynter falt i hver runde, og du har ikke sett esset.</translation>
    </message>
    <message>
      <source>Three matches against the next rungs</source>
      <translation>Tre partier mot de neste trinnene</translation>
    </message>
    <message>
      <source>Three rounds out of three: the gold cup is yours!</source>
      <translation>Tre av tre runder: gullpokalen er din!</translation>
    </message>
    <message>
      <source>Three words and your discards: talking to your partner.</source>
      <translation>Tre ord og avkastene dine: å snakke med makker.</translation>
    </message>
    <message>
      <source>Throw away a 4.</source>
      <translation>Kast en firer.</translation>
    </message>
    <message>
      <source>Throw away a weak card: a 4, 6 or 7.</source>
      <translation>Kast et svakt kort: 4, 6 eller 7.</translation>
    </message>
    <message>
      <source>Throw away your last cup.</source>
      <translation>Kast ditt siste beger.</translation>
    </message>
    <message>
      <source>Throw away your most costly card.</source>
      <translation>Kast ditt dyreste kort.</translation>
    </message>
    <message>
      <source>Throw the deal in</source>
      <translation>Krev omgiv</translation>
    </message>
    <message>
      <source>Throw this hand in: it has so little that new cards should do better.</source>
      <translation>Kast kortene: hånden har så lite at nye kort bør gjøre det bedre.</translation>
    </message>
    <message>
      <source>Throw {best} first: kept, it may put you on lead, and cost even more than {other}.</source>
      <translation>Kast {best} først: ellers kan kortet sette deg inn og koste enda mer enn {other}.</translation>
    </message>
    <message>
      <source>Throw {best} first: kept, it may win you a costly trick. {other} is less of a danger.</source>
      <translation>Kast {best} først: ellers kan kortet gi deg et dyrt stikk. {other} er en mindre fare.</translation>
    </message>
    <message>
      <source>Throw {best}, from a suit that you do not want led. That points partner towards your {suit}.</source>
      <translation>Kast {best}, fra en farge du ikke vil ha utspill i. Det leder makker mot {suit:def} dine.</translation>
    </message>
    <message>
      <source>Throw {best}, from a weak suit. Keep the small cards beside {card}, so that it is not forced out early.</source>
      <translation>Kast {best}, fra en svak farge. Behold småkortene ved {card}, så kortet ikke tvinges ut for tidlig.</translation>
    </message>
    <message>
      <source>Throw {best}, to empty that short suit. One discard would not make your {suit} safe.</source>
      <translation>Kast {best} for å tømme den korte fargen. Ett avkast gjør ikke dine {suit} trygge.</translation>
    </message>
    <message>
      <source>Throw {best}, which is bare and could win a trick. {other} has {card} as cover, and can wait.</source>
      <translation>Kast {best}, som er singel og kan vinne et stikk. {other} har {card} som dekning og kan vente.</translation>
    </message>
    <message>
      <source>Throw {best}: if it wins a trick, the ace of batons may fall on it. {other} has {card} as cover.</source>
      <translation>Kast {best}: vinner kortet, kan esset i staver falle på det. {other} har {card} som dekning.</translation>
    </message>
    <message>
      <source>Throw {best}: it is good, but you may never get to cash it. Your {suit} have a better chance.</source>
      <translation>Kast {best}: kortet står, men du får det kanskje aldri tatt. Dine {suit} har bedre sjanse.</translation>
    </message>
    <message>
      <source>Throw {best}: so few of its suit are left that it would win a trick full of discards.</source>
      <translation>Kast {best}: så få kort er igjen i fargen at det ville vinne et stikk fullt av avkast.</translation>
    </message>
    <message>
      <source>Throwing {other} cures little: your other high {suit} win just the same. Be rid of {best}.</source>
      <translation>Det hjelper lite å kaste {other}: de andre høye kortene dine i {suit} vinner likevel. Bli heller kvitt {best}.</translation>
    </message>
    <message>
      <source>Thrown in</source>
      <translation>Omgiv</translation>
    </message>
    <message>
      <source>To be won</source>
      <translation>Dette kan du vinne</translation>
    </message>
    <message>
      <source>To pick, click two packets and then Confirm. Click a packet again to take it back. Play a top card by clicking it, like a card in your hand.</source>
      <translation>For å velge klikker du på to bunker og så på Bekreft. Klikk på en bunke igjen for å legge den tilbake. Spill det øverste kortet ved å klikke på det, som et kort på hånden.</translation>
    </message>
    <message>
      <source>To work on: “{idea}”.</source>
      <translation>Øv på: «{idea}».</translation>
    </message>
    <message>
      <source>Today’s &amp;Deals…</source>
      <translation>&amp;Dagens giver…</translation>
    </message>
    <message>
      <source>Today’s deals</source>
      <translation>Dagens giver</translation>
    </message>
    <message>
      <source>Top margin</source>
      <translation>Toppmarg</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Sum</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Turnering</translation>
    </message>
    <message>
      <source>Traversone</source>
      <translation>Traversone</translation>
    </message>
    <message>
      <source>Traversone for two pairs, with partners opposite. A pair counts its tricks together and tries to take the fewest points, unless it can take them all.</source>
      <translation>Traversone for to par, med makkeren rett overfor. Paret teller stikkene sammen og prøver å ta færrest poeng, hvis det ikke kan ta alle.</translation>
    </message>
    <message>
      <source>Traversone for {players}</source>
      <translation>Traversone for {players}</translation>
    </message>
    <message>
      <source>Traversone has one great escape. Take all 21 points of a deal and they do not count against you: everyone else ends up 21 worse off than you. This is the sola.</source>
      <translation>Traversone har én stor utvei. Tar du alle de 21 poengene i en giv, slipper du å føre dem, og alle de andre kommer 21 poeng dårligere ut enn deg. Det er en sola.</translation>
    </message>
    <message>
      <source>Traversone in pairs</source>
      <translation>Traversone i par</translation>
    </message>
    <message>
      <source>Traversone turns the game upside down: points are bad. There are no partners, signals or accusi. When somebody reaches 51, the lowest total wins.</source>
      <translation>Traversone snur spillet på hodet: poeng er av det onde. Det er ingen makkere, signaler eller meldinger. Når noen når 51, vinner laveste sum.</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Utvikling</translation>
    </message>
    <message>
      <source>Tressette</source>
      <translation>Tressette</translation>
    </message>
    <message>
      <source>Tressette and its family against the computer. It never uses the network.</source>
      <translation>Spill Tressette og beslektede spill mot datamaskinen. Programmet bruker aldri nettet.</translation>
    </message>
    <message>
      <source>Tressette as it is played in Dalmatia and Istria. Play goes clockwise, you declare your own accusi before your first card, and there is no volo.</source>
      <translation>Tressette slik det spilles i Dalmatia og Istria. Spillet går med klokken, du melder selv før ditt første kort, og volo brukes ikke.</translation>
    </message>
    <message>
      <source>Tressette for three. The fourth hand, the dummy, lies open on the table, and the player opposite plays it as well as their own. The other two defend together.</source>
      <translation>Tressette for tre. Den fjerde hånden, blindemann, ligger åpen på bordet, og spilleren rett overfor spiller både den og sin egen. De to andre forsvarer sammen.</translation>
    </message>
    <message>
      <source>Tressette for two</source>
      <translation>Tressette for to</translation>
    </message>
    <message>
      <source>Tressette matches</source>
      <translation>Tressette-partier</translation>
    </message>
    <message>
      <source>Tressette upside down, also known as ciapa no, rovescino or tressette a perdere. Everyone plays alone, for the fewest points. But take every point, a sola, and the deal turns in your favour.</source>
      <translation>Tressette opp ned, også kjent som ciapa no, rovescino eller tressette a perdere. Alle spiller for seg selv, om færrest poeng. Men tar du alle, er det sola, og given snur til din fordel.</translation>
    </message>
    <message>
      <source>Tressette, {date}: {deals} = {total}, ahead of {count} of the ten regulars</source>
      <translation>Tressette, {date}: {deals} = {total}, foran {count} av de ti stamgjestene</translation>
    </message>
    <message>
      <source>Trešeta</source>
      <translation>Trešeta</translation>
    </message>
    <message>
      <source>Trick after trick with blanks! Your partner throws points on them, and the opponents must give up their guards.</source>
      <translation>Stikk etter stikk med småkort! Makker kaster poeng på dem, og motstanderne må gi slipp på garderingen.</translation>
    </message>
    <message>
      <source>Trick {count}</source>
      <translation>Stikk {count}</translation>
    </message>
    <message>
      <source>Tricks</source>
      <translation>Stikk</translation>
    </message>
    <message>
      <source>Tricks are played as in Tressette, but points are bad. There are no partners, accusi or signals.</source>
      <translation>Stikkene spilles som i Tressette, men poeng er av det onde. Det er ingen makkere, meldinger eller signaler.</translation>
    </message>
    <message>
      <source>Tricks, with the grades of your cards</source>
      <translation>Stikkene, med vurderingen av kortene dine</translation>
    </message>
    <message>
      <source>Triestine</source>
      <translation>Triestinsk</translation>
    </message>
    <message>
      <source>Tripled for the stramazzo</source>
      <translation>Tredoblet for stramazzo</translation>
    </message>
    <message>
      <source>Truncated, so part of the picture is lost: {files}.</source>
      <translation>En del av bildet mangler fordi filen er avkortet: {files}.</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Prøv igjen</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Prøv igjen</translation>
    </message>
    <message>
      <source>Try the marked card, which risks nothing.</source>
      <translation>Prøv det markerte kortet, som ikke risikerer noe.</translation>
    </message>
    <message>
      <source>Try to play the 3 of coins.</source>
      <translation>Prøv å spille treeren i mynter.</translation>
    </message>
    <message>
      <source>Try {best}, which may be enough for this trick. Keep {other} to win another.</source>
      <translation>Prøv {best}, som kan holde til dette stikket. Spar {other} til å vinne et til.</translation>
    </message>
    <message>
      <source>Turn the sound off or on</source>
      <translation>Slå lyden av eller på</translation>
    </message>
    <message>
      <source>Turn this off to allow only busso and striscio.</source>
      <translation>Slå av dette for å tillate bare busso og striscio.</translation>
    </message>
    <message>
      <source>Turn this off to play in silence.</source>
      <translation>Slå av for å spille i taushet.</translation>
    </message>
    <message>
      <source>Turn this off to score only the cards taken and the last trick.</source>
      <translation>Slå av for å telle bare kortene i stikkene og siste stikk.</translation>
    </message>
    <message>
      <source>Tutor: offer to take back a costly card</source>
      <translation>La treneren tilby meg å angre når et kort blir dyrt</translation>
    </message>
    <message>
      <source>Two packets become your hand, and two stay on the table. An ace, 2 or 3 on top of those will come into your hand anyway.</source>
      <translation>To bunker blir hånden din, og to blir liggende på bordet. Ligger et ess, en toer eller en treer øverst i dem, får du kortet på hånden uansett.</translation>
    </message>
    <message>
      <source>Two players gave you blanks, but the one on your right gave you an ace. An opponent would do that only with no other coin, so this is probably your partner.</source>
      <translation>To spillere ga deg småkort, men den til høyre ga deg et ess. Det ville en motstander bare gjort uten andre mynter, så dette er trolig makkeren din.</translation>
    </message>
    <message>
      <source>Two rounds lost, so no cup this time.</source>
      <translation>To runder tapt, så det ble ingen pokal denne gangen.</translation>
    </message>
    <message>
      <source>Two rounds out of three: the silver cup is yours!</source>
      <translation>To av tre runder: sølvpokalen er din!</translation>
    </message>
    <message>
      <source>Two thirds would have been dropped at the count. Your knight turns them into an eighth point, whoever takes the last trick.</source>
      <translation>To tredeler ville blitt strøket i opptellingen. Rytteren din gjør dem til et åttende poeng, uansett hvem som tar siste stikk.</translation>
    </message>
    <message>
      <source>Two tricks remain, and the 2 and the knight of swords are out. Your 3 will win one trick, so it should be the last. The 4 goes first.</source>
      <translation>To stikk gjenstår, og toeren og rytteren i sverd er ute. Treeren din vinner ett stikk, så det bør bli det siste. Fireren går først.</translation>
    </message>
    <message>
      <source>Two tricks remain, and the player on your left has won all eight so far.</source>
      <translation>To stikk gjenstår, og spilleren til venstre har vunnet alle åtte så langt.</translation>
    </message>
    <message>
      <source>Two tricks remain, and your 3 will win one of them. The last is worth an extra point. The leader has nothing but batons, and the ace has not appeared yet.</source>
      <translation>To stikk gjenstår, og treeren din vinner ett av dem. Det siste gir et ekstra poeng. Utspilleren har bare staver, og esset har ikke vist seg ennå.</translation>
    </message>
    <message>
      <source>Two tricks remain. The 2 of cups is out, and only the player on your right has any cups left.</source>
      <translation>To stikk gjenstår. Toeren i begre er ute, og bare spilleren til høyre har begre igjen.</translation>
    </message>
    <message>
      <source>Type a card: 3d</source>
      <translation>Skriv et kort: 3d</translation>
    </message>
    <message>
      <source>Type the rank (A, 2 to 7, F, C, R), then the suit: d (coins), c (cups), s (swords) or b (batons).</source>
      <translation>Skriv verdien (A, 2 til 7, F, C, R), så fargen: d (mynter), c (begre), s (sverd) eller b (staver).</translation>
    </message>
    <message>
      <source>Unblock</source>
      <translation>Avblokker</translation>
    </message>
    <message>
      <source>Unblock! Lead {best} first and keep {other} to reach partner, or partner’s suit is cut off.</source>
      <translation>Avblokker! Spill {best} først og behold {other} til å nå makker, ellers blir makkers farge avskåret.</translation>
    </message>
    <message>
      <source>Unblock! Play {best} now and keep {other} to reach partner, or partner’s {suit} are cut off.</source>
      <translation>Avblokker! Spill {best} nå og behold {other} til å nå makker, ellers blir makkers {suit} avskåret.</translation>
    </message>
    <message>
      <source>Unblock! Throw {best} under {card}, or you are left on lead and partner’s {suit} die.</source>
      <translation>Avblokker! Kast {best} under {card}, ellers blir du sittende inne og makkers {suit} dør.</translation>
    </message>
    <message>
      <source>Unblocked! Had you kept the 2, it would have won the next round, and left you on lead with no sword to return.</source>
      <translation>Avblokkert! Hadde du beholdt toeren, ville den vunnet neste runde, og du ville sittet inne uten sverd å spille tilbake.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Angre</translation>
    </message>
    <message>
      <source>Undo</source>
      <comment>help used in a match</comment>
      <translation>Angring</translation>
    </message>
    <message>
      <source>Undo and hints</source>
      <translation>Angring og hint</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <comment>matches</comment>
      <translation>Uferdige</translation>
    </message>
    <message>
      <source>Unfinished matches</source>
      <translation>Uferdige partier</translation>
    </message>
    <message>
      <source>Unknown</source>
      <comment>level</comment>
      <translation>Ukjent</translation>
    </message>
    <message>
      <source>Until the target is reached</source>
      <translation>Til målet er nådd</translation>
    </message>
    <message>
      <source>Us</source>
      <translation>Vi</translation>
    </message>
    <message>
      <source>Use Its Deck: {deck}</source>
      <translation>Bruk spillets kortstokk: {deck}</translation>
    </message>
    <message>
      <source>Use This Grid</source>
      <translation>Bruk dette rutenettet</translation>
    </message>
    <message>
      <source>Use what you have heard. An opponent holds these cards, and two of them are waiting for your aces.</source>
      <translation>Bruk det du har hørt. En motstander har disse kortene, og to av dem venter på essene dine.</translation>
    </message>
    <message>
      <source>Usually you would be glad to lose. But this is your last chance to win a trick, and you need one with a third in it.</source>
      <translation>Vanligvis ville du gjerne tapt. Men dette er siste sjanse til å ta et stikk, og du trenger ett med en tredel i.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Verdi</translation>
    </message>
    <message>
      <source>Victory!</source>
      <translation>Seier!</translation>
    </message>
    <message>
      <source>Vine</source>
      <translation>Vinranke</translation>
    </message>
    <message>
      <source>Volo</source>
      <translation>Volo</translation>
    </message>
    <message>
      <source>Volo is one of the signals</source>
      <translation>Volo er et av signalene</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Lydstyrke</translation>
    </message>
    <message>
      <source>Wait a Second</source>
      <translation>Vent et sekund</translation>
    </message>
    <message>
      <source>Wait for the ace</source>
      <translation>Vent på esset</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>Valnøtt</translation>
    </message>
    <message>
      <source>Watch for a sola</source>
      <translation>Se opp for sola</translation>
    </message>
    <message>
      <source>Watch the Next Deal</source>
      <translation>Se neste giv</translation>
    </message>
    <message>
      <source>Watch the play, and note the cards as they fall.</source>
      <translation>Følg spillet, og merk deg kortene som faller.</translation>
    </message>
    <message>
      <source>Watch the totals</source>
      <translation>Følg med på stillingen</translation>
    </message>
    <message>
      <source>Watching the score</source>
      <translation>Å følge med på stillingen</translation>
    </message>
    <message>
      <source>Weakest first: 4 … R A 2 3</source>
      <translation>Svakest først: 4 … R A 2 3</translation>
    </message>
    <message>
      <source>Welcome! Tressette is played with forty cards in four suits. Your ten are at the bottom of the table.</source>
      <translation>Velkommen! Tressette spilles med førti kort i fire farger. Dine ti ligger nederst på bordet.</translation>
    </message>
    <message>
      <source>Well found!</source>
      <translation>Godt funnet!</translation>
    </message>
    <message>
      <source>What Did Partner &amp;Mean?</source>
      <translation>Hva mente ma&amp;kker?</translation>
    </message>
    <message>
      <source>What If…</source>
      <translation>Hva om…</translation>
    </message>
    <message>
      <source>What a 3 or a 2 is really for.</source>
      <translation>Hva en treer eller toer egentlig er til.</translation>
    </message>
    <message>
      <source>What did partner mean?</source>
      <translation>Hva mente makker?</translation>
    </message>
    <message>
      <source>What did you choose?</source>
      <translation>Hva valgte du?</translation>
    </message>
    <message>
      <source>What did you play?</source>
      <translation>Hva spilte du?</translation>
    </message>
    <message>
      <source>What did {name} choose?</source>
      <translation>Hva valgte {name}?</translation>
    </message>
    <message>
      <source>What did {name} play?</source>
      <translation>Hva spilte {name}?</translation>
    </message>
    <message>
      <source>What happens to your ace when somebody leads the 2 of cups?</source>
      <translation>Hva skjer med esset ditt når noen spiller ut toeren i begre?</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>Hva om</translation>
    </message>
    <message>
      <source>What if? Play another card for any seat</source>
      <translation>Hva om? Spill et annet kort for hvem som helst</translation>
    </message>
    <message>
      <source>What is 7⅔ worth when the deal is counted?</source>
      <translation>Hva er 7⅔ verdt når given telles opp?</translation>
    </message>
    <message>
      <source>What is different</source>
      <translation>Dette er annerledes</translation>
    </message>
    <message>
      <source>What might the last player throw on this trick?</source>
      <translation>Hva kan sistemann komme til å kaste på dette stikket?</translation>
    </message>
    <message>
      <source>What the cards are worth, and how a deal is counted.</source>
      <translation>Hva kortene er verdt, og hvordan en giv telles.</translation>
    </message>
    <message>
      <source>What the coach finds in your matches is listed here, by technique.</source>
      <translation>Det treneren finner i partiene dine, vises her, etter teknikk.</translation>
    </message>
    <message>
      <source>What to send</source>
      <translation>Hva som skal sendes</translation>
    </message>
    <message>
      <source>What will you have to play on the next round of batons?</source>
      <translation>Hva må du spille i neste runde med staver?</translation>
    </message>
    <message>
      <source>What would this trick bring your side’s total to?</source>
      <translation>Hva ville dette stikket bringe laget ditt opp i?</translation>
    </message>
    <message>
      <source>What would you do?</source>
      <translation>Hva ville du gjort?</translation>
    </message>
    <message>
      <source>What you must play, and what you may.</source>
      <translation>Hva du må spille, og hva du kan.</translation>
    </message>
    <message>
      <source>What you said</source>
      <translation>Det du sa</translation>
    </message>
    <message>
      <source>What your mistakes cost, by technique</source>
      <translation>Hva feilene dine koster, etter teknikk</translation>
    </message>
    <message>
      <source>What {name}’s cards say</source>
      <translation>Hva kortene til {name} forteller</translation>
    </message>
    <message>
      <source>When a player is out</source>
      <translation>Når en spiller er ute</translation>
    </message>
    <message>
      <source>When an ace is safe to play, and when it is not.</source>
      <translation>Når det er trygt å spille et ess, og når det ikke er det.</translation>
    </message>
    <message>
      <source>When the dummy sits opposite you, click its cards as you do your own. The hand that is not to play is dimmed. To defend instead, give the dummy another seat in the house rules.</source>
      <translation>Når blindemann sitter rett overfor deg, klikker du på kortene der som på dine egne. Hånden som ikke har tur, er nedtonet. Vil du heller være motspiller, gir du blindemann en annen plass i husreglene.</translation>
    </message>
    <message>
      <source>When to knock</source>
      <translation>Når du banker</translation>
    </message>
    <message>
      <source>When to say nothing</source>
      <translation>Når du tier</translation>
    </message>
    <message>
      <source>When to slide</source>
      <translation>Når du sier striscio</translation>
    </message>
    <message>
      <source>When you cannot follow suit, throw the ace of batons first, then other aces, 3s and 2s.</source>
      <translation>Når du ikke kan følge farge, kaster du først esset i staver, så andre ess, treere og toere.</translation>
    </message>
    <message>
      <source>When you lead, click the signal and then the card. Or right-click the card.</source>
      <translation>Når du spiller ut, klikker du på signalet og så på kortet. Eller høyreklikk på kortet.</translation>
    </message>
    <message>
      <source>When {name} played: {points}.</source>
      <translation>Da {name} spilte: {points}.</translation>
    </message>
    <message>
      <source>Where are the cards?</source>
      <translation>Hvor sitter kortene?</translation>
    </message>
    <message>
      <source>Which card?</source>
      <translation>Hvilket kort?</translation>
    </message>
    <message>
      <source>Which is better, {first} or {second}?</source>
      <translation>Hva er best, {first} eller {second}?</translation>
    </message>
    <message>
      <source>Which is your highest cup that still loses?</source>
      <translation>Hva er ditt høyeste beger som fortsatt taper?</translation>
    </message>
    <message>
      <source>Which of your cards could somebody force you to win a trick with?</source>
      <translation>Hvilket av kortene dine kan noen tvinge deg til å vinne et stikk med?</translation>
    </message>
    <message>
      <source>Which small cards you cannot afford to throw.</source>
      <translation>Hvilke småkort du ikke har råd til å kaste.</translation>
    </message>
    <message>
      <source>Which suit brings the ace nearer to the table, at no risk to you?</source>
      <translation>Hvilken farge bringer esset nærmere bordet, uten fare for deg?</translation>
    </message>
    <message>
      <source>Which suit, which card, and what to say.</source>
      <translation>Hvilken farge, hvilket kort, og hva du skal si.</translation>
    </message>
    <message>
      <source>Which sword would you rather hold on the next round, when somebody may have none?</source>
      <translation>Hvilket sverd vil du helst ha i neste runde, når noen kan være renons?</translation>
    </message>
    <message>
      <source>While one player has every point, keep a winner. Take one third, then give that player all the rest. With a hand of top cards, try for the sola yourself.</source>
      <translation>Så lenge én spiller har alle poengene, beholder du et vinnerkort. Ta én tredel, og gi så den spilleren resten. Med hånden full av toppkort prøver du på sola selv.</translation>
    </message>
    <message>
      <source>Who holds the batons that are left?</source>
      <translation>Hvem har stavene som er igjen?</translation>
    </message>
    <message>
      <source>Who led first with it, unless it is in a hand that you give</source>
      <translation>Hvem som hadde det og spilte ut først, hvis det ikke er på en hånd du oppgir</translation>
    </message>
    <message>
      <source>Who wins the match if it ends with this deal?</source>
      <translation>Hvem vinner partiet hvis det slutter med denne given?</translation>
    </message>
    <message>
      <source>Whoever holds that card is the caller’s partner, wherever they sit. Nobody else knows who it is until the card is played.</source>
      <translation>Den som har kortet, er spilleførerens makker, uansett plass. Ingen andre vet hvem det er før kortet blir spilt.</translation>
    </message>
    <message>
      <source>Whoever holds the 4 of coins</source>
      <translation>Den som har fireren i mynter</translation>
    </message>
    <message>
      <source>Whoever leads to a trick may say one word with the card. Everybody hears it.</source>
      <translation>Den som spiller ut, kan si ett ord sammen med kortet. Alle hører det.</translation>
    </message>
    <message>
      <source>Whoever reaches {target} is out.</source>
      <translation>Den som når {target}, er ute.</translation>
    </message>
    <message>
      <source>Whoever takes every point simply scores them all.</source>
      <translation>Den som tar alle poengene, får dem rett og slett.</translation>
    </message>
    <message>
      <source>Whole deal</source>
      <translation>Hele given</translation>
    </message>
    <message>
      <source>Whole points</source>
      <translation>Hele poeng</translation>
    </message>
    <message>
      <source>Whose hand</source>
      <translation>Hvem sin hånd</translation>
    </message>
    <message>
      <source>Why This Card?</source>
      <translation>Hvorfor dette kortet?</translation>
    </message>
    <message>
      <source>Win cheaply</source>
      <translation>Stikk billigst mulig</translation>
    </message>
    <message>
      <source>Win with your most dangerous coin.</source>
      <translation>Vinn med din farligste mynt.</translation>
    </message>
    <message>
      <source>Wine-red felt</source>
      <translation>Vinrød filt</translation>
    </message>
    <message>
      <source>With 6 points, the bidder wins the bid’s worth from each opponent. With fewer, the bidder pays it to each. It is doubled if one side takes all twelve tricks (cappotto), and tripled if the losers take a trick but less than one point (stramazzo).</source>
      <translation>Med 6 poeng vinner spilleføreren budets verdi fra hver motstander. Med færre betaler spilleføreren den til hver. Verdien dobles hvis én side tar alle tolv stikk (cappotto), og tredobles hvis taperne tar stikk, men under ett poeng (stramazzo).</translation>
    </message>
    <message>
      <source>With a fixed number of deals nobody goes out, and the lowest total wins. Equal lowest totals share the win.</source>
      <translation>Med et fast antall giver går ingen ut, og laveste sum vinner. Står det likt, deles seieren.</translation>
    </message>
    <message>
      <source>With a fixed number of deals the target plays no part, and the highest total wins. If the leaders are level, another deal is played.</source>
      <translation>Med et fast antall giver betyr målet ingenting, og høyeste sum vinner. Står de fremste likt, spilles en giv til.</translation>
    </message>
    <message>
      <source>With a hand of top cards, go for the sola. When a rival tries, keep one winner and take one third. You are ready for a real match!</source>
      <translation>Med hånden full av toppkort går du for sola. Prøver en rival, beholder du ett vinnerkort og tar én tredel. Du er klar for et ekte parti!</translation>
    </message>
    <message>
      <source>With a high enough total, the maker sees both results and picks one.</source>
      <translation>Med høy nok sum får spilleren se begge utfallene og velger ett.</translation>
    </message>
    <message>
      <source>With a high enough total, the points always come off it. Otherwise they go to the others.</source>
      <translation>Med høy nok sum trekkes poengene alltid fra. Ellers går de til de andre.</translation>
    </message>
    <message>
      <source>With a partner</source>
      <translation>Med makker</translation>
    </message>
    <message>
      <source>With all cards open, perfect play from your first card scores {points}.</source>
      <translation>Med åpne kort og perfekt spill fra ditt første kort ville du fått {points} poeng.</translation>
    </message>
    <message numerus="yes">
      <source>With all cards open, {card} makes {n} points more.</source>
      <extracomment>With all cards open, {card} makes {n} point more.</extracomment>
      <translation>
        <numerusform>Med åpne kort gir {card} {n} poeng mer.</numerusform>
        <numerusform>Med åpne kort gir {card} {n} poeng mer.</numerusform>
      </translation>
    </message>
    <message>
      <source>With the 2 and the ace, lead {best} to draw out the 3. Your ace is then good.</source>
      <translation>Med toeren og esset spiller du ut {best} for å lokke fram treeren. Da er esset godt.</translation>
    </message>
    <message>
      <source>With the 3 and the 2, lead {best}: it is sure to win, and partner can put the ace on it.</source>
      <translation>Med treeren og toeren spiller du ut {best}: den vinner sikkert, og makker kan legge på esset.</translation>
    </message>
    <message>
      <source>With the 3 and the ace of {suit}, let another player lead them: you may catch the 2. Lead {best}.</source>
      <translation>Med treeren og esset i {suit} lar du en annen åpne fargen: du kan fange toeren. Spill ut {best}.</translation>
    </message>
    <message>
      <source>With the 3 and the ace of {suit}, wait for the 2 before you spend either. Lead {best}.</source>
      <translation>Med treeren og esset i {suit} venter du på toeren før du bruker noen av dem. Spill ut {best}.</translation>
    </message>
    <message>
      <source>With the 3 and the ace, lead {best} to draw out the 2. Both your honours are then good.</source>
      <translation>Med treeren og esset spiller du ut {best} for å lokke fram toeren. Da er begge honnørene gode.</translation>
    </message>
    <message>
      <source>With the mouse</source>
      <translation>Med musen</translation>
    </message>
    <message>
      <source>With the sola</source>
      <translation>Med solaen</translation>
    </message>
    <message>
      <source>With two players, each has ten cards and the other twenty lie face down as the stock. The cards and their values are as usual, but there is no partner to signal to.</source>
      <translation>Med to spillere har hver ti kort, og de tjue andre ligger med baksiden opp som talong. Kortene og verdiene er som vanlig, men det er ingen makker å signalisere til.</translation>
    </message>
    <message>
      <source>With your cards, every regular made {points}.</source>
      <translation>Med kortene dine fikk alle stamgjestene {points}.</translation>
    </message>
    <message>
      <source>With your cards, the regulars made {least} to {most}.</source>
      <translation>Med kortene dine fikk stamgjestene fra {least} til {most}.</translation>
    </message>
    <message>
      <source>With your {suit} and your honours, this hand should make {best}. {other} undersells it.</source>
      <translation>Med {suit:def} og honnørene dine bør hånden klare {best}. {other} er for forsiktig.</translation>
    </message>
    <message>
      <source>With {best} the sola is made {after_best}; with {other}, {after_other}.</source>
      <translation>Med {best} blir det sola {after_best}; med {other} {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you take {thing} {after_best}; with {other}, {after_other}.</source>
      <translation>Med {best} tar du {thing} {after_best}; med {other} {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you win the deal {after_best}; with {other}, {after_other}.</source>
      <translation>Med {best} vinner du given {after_best}; med {other} {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you win the match {after_best}; with {other}, {after_other}.</source>
      <translation>Med {best} vinner du partiet {after_best}; med {other} {after_other}.</translation>
    </message>
    <message>
      <source>With {best} your side takes {thing} {after_best}; with {other}, {after_other}.</source>
      <translation>Med {best} tar laget ditt {thing} {after_best}; med {other} {after_other}.</translation>
    </message>
    <message>
      <source>With {partner}, against {opponents}</source>
      <translation>Med {partner}, mot {opponents}</translation>
    </message>
    <message>
      <source>Without signals</source>
      <translation>Uten signaler</translation>
    </message>
    <message>
      <source>Without their ace, 2 or 3, lead batons to force out the ace. With the 2 or 3, discard them while the ace is still out.</source>
      <translation>Har du verken ess, toer eller treer i staver, spiller du staver for å tvinge fram esset. Har du toeren eller treeren, kaster du dem mens esset ennå er ute.</translation>
    </message>
    <message>
      <source>Won</source>
      <comment>a match</comment>
      <translation>Vunnet</translation>
    </message>
    <message>
      <source>Won</source>
      <comment>share of matches</comment>
      <translation>Vunnet</translation>
    </message>
    <message>
      <source>Words for the signals</source>
      <translation>Navn på signalene</translation>
    </message>
    <message>
      <source>Work on the long suit first, and keep your high cards while you do.</source>
      <translation>Arbeid med langfargen først, og behold de høye kortene så lenge.</translation>
    </message>
    <message>
      <source>Work on your long {suit}: {best} draws out a higher card, and you keep {card} in control.</source>
      <translation>Arbeid med dine lange {suit}: {best} driver ut et høyere kort, og {card} gir deg kontrollen.</translation>
    </message>
    <message>
      <source>Work on your {suit}: lead {best} to drive out the higher cards, and the rest can become good.</source>
      <translation>Arbeid med {suit:def}: spill ut {best} for å drive ut de høyere kortene, så kan resten bli gode.</translation>
    </message>
    <message>
      <source>Working</source>
      <translation>Arbeider</translation>
    </message>
    <message>
      <source>Working out your rating…</source>
      <translation>Regner ut ratingen din…</translation>
    </message>
    <message>
      <source>Works out where the cards lie, and seldom lets up.</source>
      <translation>Regner ut hvor kortene sitter, og slapper sjelden av.</translation>
    </message>
    <message>
      <source>Worse</source>
      <comment>a card</comment>
      <translation>Dårligere</translation>
    </message>
    <message>
      <source>Worth 1. Call any card that you lack, and its holder hands it over. Show the monte and take it. Give that player any card in return, face up, and discard four. If the card called was in the monte, you give nothing and may not call again.</source>
      <translation>Verdt 1. Etterlys et kort du mangler, og få det av den som har det. Vis monten og ta den. Gi den spilleren et valgfritt kort i bytte, åpent, og legg bort fire. Lå det etterlyste kortet i monten, gir du ingenting og får ikke etterlyse på nytt.</translation>
    </message>
    <message>
      <source>Worth 2. Show the monte, take it and discard four.</source>
      <translation>Verdt 2. Vis monten, ta den og legg bort fire kort.</translation>
    </message>
    <message>
      <source>Worth 4. Nobody sees the monte, and you lead.</source>
      <translation>Verdt 4. Ingen ser monten, og du spiller ut.</translation>
    </message>
    <message>
      <source>Would rather talk than count, and mostly does.</source>
      <translation>Vil heller prate enn telle, og gjør som regel det.</translation>
    </message>
    <message>
      <source>Wrong</source>
      <comment>a count</comment>
      <translation>Feil</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Ja</translation>
    </message>
    <message>
      <source>Yes, teach me</source>
      <translation>Ja, lær meg det</translation>
    </message>
    <message>
      <source>Yes…</source>
      <translation>Ja…</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Du</translation>
    </message>
    <message>
      <source>You</source>
      <comment>a page</comment>
      <translation>Deg</translation>
    </message>
    <message>
      <source>You and a partner try to take the fewest points.</source>
      <translation>Du og en makker prøver å ta færrest poeng.</translation>
    </message>
    <message>
      <source>You and your partner take tricks against two opponents. There are no trumps: the 3 is the strongest card, and aces count most. A word as you lead tells your partner what you hold.</source>
      <translation>Du og makkeren din tar stikk mot to motspillere. Det er ingen trumf: treeren er sterkest, og essene teller mest. Et ord når du spiller ut, forteller makker hva du har.</translation>
    </message>
    <message>
      <source>You and {partner} win the deal</source>
      <translation>Du og {partner} vinner given</translation>
    </message>
    <message>
      <source>You and {partner} win the match</source>
      <translation>Du og {partner} vinner partiet</translation>
    </message>
    <message>
      <source>You are ahead of all ten regulars.</source>
      <translation>Du ligger foran alle de ti stamgjestene.</translation>
    </message>
    <message>
      <source>You are ahead of none of the regulars.</source>
      <translation>Du ligger ikke foran noen av stamgjestene.</translation>
    </message>
    <message>
      <source>You are ahead of {count} of the ten regulars.</source>
      <translation>Du ligger foran {count} av de ti stamgjestene.</translation>
    </message>
    <message>
      <source>You are last, and either of your coins takes the trick.</source>
      <translation>Du er sist, og begge myntene dine tar stikket.</translation>
    </message>
    <message>
      <source>You are last, and only the ace and the 2 of cups are still out. So is the ace of batons.</source>
      <translation>Du er sist, og bare esset og toeren i begre er fortsatt ute. Det er esset i staver også.</translation>
    </message>
    <message>
      <source>You are last, and the opponents’ 7 is winning.</source>
      <translation>Du er sist, og motstandernes sjuer leder.</translation>
    </message>
    <message>
      <source>You are not in the lead, so the match should last. Choose {best}.</source>
      <translation>Du leder ikke, så partiet bør vare. Velg {best}.</translation>
    </message>
    <message>
      <source>You are on lead, and the 4 of batons is a sure exit. Cups have not been played yet, so everybody can probably follow.</source>
      <translation>Du har utspillet, og fireren i staver er en sikker vei ut. Begre er ikke spilt ennå, så alle kan trolig følge.</translation>
    </message>
    <message>
      <source>You are on lead, and want to lose it. See what is still out in each suit.</source>
      <translation>Du har utspillet, og vil bli kvitt det. Se hva som fortsatt er ute i hver farge.</translation>
    </message>
    <message>
      <source>You are on lead, with high cups and swords that will win tricks later. The ace of batons is out.</source>
      <translation>Du skal spille ut, med høye begre og sverd som vil vinne stikk senere. Esset i staver er ute.</translation>
    </message>
    <message>
      <source>You are on lead, with six coins and one sure winner.</source>
      <translation>Du skal spille ut, med seks mynter og én sikker vinner.</translation>
    </message>
    <message>
      <source>You are on lead. Only the 3 stands between you and a run of cups.</source>
      <translation>Du skal spille ut. Bare treeren står mellom deg og en rekke stikk i begre.</translation>
    </message>
    <message>
      <source>You are out of cups, and want coins led: you have the 3 and the 2. On your partner’s tricks, you ask by throwing a low card and then a higher one.</source>
      <translation>Du er tom for begre og vil ha mynter spilt: du har treeren og toeren. På makkers stikk ber du om en farge ved å kaste et lavt kort og så et høyere.</translation>
    </message>
    <message>
      <source>You are with {name}, against {names}.</source>
      <translation>Du spiller med {name}, mot {names}.</translation>
    </message>
    <message>
      <source>You ask for new cards.</source>
      <translation>Du ber om nye kort.</translation>
    </message>
    <message>
      <source>You began with five coins, and two rounds have gone. What is left?</source>
      <translation>Du begynte med fem mynter, og to runder er spilt. Hva er igjen?</translation>
    </message>
    <message>
      <source>You began with six coins. How many are still out, and how high are they?</source>
      <translation>Du begynte med seks mynter. Hvor mange er fortsatt ute, og hvor høye er de?</translation>
    </message>
    <message numerus="yes">
      <source>You bid “{bid}”, for {n} points from each.</source>
      <extracomment>You bid “{bid}”, for {n} point from each.</extracomment>
      <translation>
        <numerusform>Du byr «{bid}», for {n} poeng fra hver.</numerusform>
        <numerusform>Du byr «{bid}», for {n} poeng fra hver.</numerusform>
      </translation>
    </message>
    <message>
      <source>You call {card}.</source>
      <translation>Du etterlyser {card}.</translation>
    </message>
    <message>
      <source>You can discard again. But first look at which batons are still out.</source>
      <translation>Du kan kaste igjen. Men se først hvilke staver som fortsatt er ute.</translation>
    </message>
    <message>
      <source>You can play on. To report the fault, send the match record and this log:</source>
      <translation>Du kan spille videre. Vil du melde feilen, send partireferatet og denne loggen:</translation>
    </message>
    <message>
      <source>You can see that the ace is not in this trick. One point is a small price for being rid of the 3.</source>
      <translation>Du ser at esset ikke er i dette stikket. Ett poeng er en liten pris for å bli kvitt treeren.</translation>
    </message>
    <message>
      <source>You can win only one of the two tricks. Which is worth more?</source>
      <translation>Du kan bare vinne ett av de to stikkene. Hvilket er verdt mest?</translation>
    </message>
    <message>
      <source>You can win this trick and still keep your best sword.</source>
      <translation>Du kan vinne dette stikket og likevel beholde ditt beste sverd.</translation>
    </message>
    <message>
      <source>You cannot have played {card}: {cause}.</source>
      <translation>Du kan ikke ha spilt {card}: {cause}.</translation>
    </message>
    <message>
      <source>You cannot win this trick, so make it cheap.</source>
      <translation>Du kan ikke vinne dette stikket, så gjør det billig.</translation>
    </message>
    <message>
      <source>You caught an ace as well! These cards are worth 1⅔, and the last trick adds 1. Time to count.</source>
      <translation>Du fanget et ess også! Disse kortene er verdt 1⅔, og siste stikk gir 1 til. På tide å telle.</translation>
    </message>
    <message>
      <source>You chose {choice}. Can you find something better? Try it on the table.</source>
      <translation>Du valgte {choice}. Finner du noe bedre? Prøv på bordet.</translation>
    </message>
    <message>
      <source>You chose {words}.</source>
      <translation>Du valgte {words}.</translation>
    </message>
    <message>
      <source>You could duck with the 4, but your king would then be the best cup. Only the 6 is still out. So you win cheaply now, and lead the 4 into it.</source>
      <translation>Du kunne dukket med fireren, men da ville kongen din vært høyeste beger. Bare sekseren er ute. Så du vinner billig nå, og spiller fireren mot den.</translation>
    </message>
    <message>
      <source>You could take this king with the 3 of swords. But the ace is still out, and would then have only the 2 to fear. So the 7 goes.</source>
      <translation>Du kunne tatt denne kongen med treeren i sverd. Men esset er ute, og ville da bare hatt toeren å frykte. Så du legger sjueren.</translation>
    </message>
    <message numerus="yes">
      <source>You declare {accuso}, for {n} points.</source>
      <extracomment>You declare {accuso}, for {n} point.</extracomment>
      <translation>
        <numerusform>Du melder {accuso} og får {n} poeng.</numerusform>
        <numerusform>Du melder {accuso} og får {n} poeng.</numerusform>
      </translation>
    </message>
    <message>
      <source>You did better than {name}.</source>
      <translation>Du gjorde det bedre enn {name}.</translation>
    </message>
    <message>
      <source>You did just as well as {name}.</source>
      <translation>Du gjorde det like bra som {name}.</translation>
    </message>
    <message>
      <source>You discard {card}.</source>
      <translation>Du legger bort {card}.</translation>
    </message>
    <message>
      <source>You draw {card}.</source>
      <translation>Du trekker {card}.</translation>
    </message>
    <message>
      <source>You get these right</source>
      <translation>Dette får du til</translation>
    </message>
    <message>
      <source>You give up a third, and keep the only card that can catch a whole point.</source>
      <translation>Du gir fra deg en tredel, og beholder det eneste kortet som kan fange et helt poeng.</translation>
    </message>
    <message>
      <source>You had no choice to make.</source>
      <translation>Du hadde ingen valg å ta.</translation>
    </message>
    <message>
      <source>You had the highest total, and now you have the lowest. Next, see a sola from the other side, in a new deal.</source>
      <translation>Du hadde høyest sum, og nå har du lavest. Nå skal du se en sola fra den andre siden, i en ny giv.</translation>
    </message>
    <message>
      <source>You hand {card} to {taker}.</source>
      <translation>Du gir {card} til {taker}.</translation>
    </message>
    <message>
      <source>You have a weaker one. The weakest card of every suit is the 4.</source>
      <translation>Du har et svakere. Det svakeste kortet i hver farge er fireren.</translation>
    </message>
    <message>
      <source>You have done them all</source>
      <translation>Du har tatt alle</translation>
    </message>
    <message>
      <source>You have drawn the 3 of swords, and you know who has the ace: keep the 3 for it. Your opponent has drawn the 2 of cups, so one of your own aces is in danger.</source>
      <translation>Du har trukket treeren i sverd, og vet hvem som har esset: spar treeren til det. Motstanderen har trukket toeren i begre, så ett av dine egne ess er i fare.</translation>
    </message>
    <message>
      <source>You have finished every lesson</source>
      <translation>Du er ferdig med alle leksjonene</translation>
    </message>
    <message>
      <source>You have five coins with the 2, and would like to find the 3. Busso, “I knock”, asks your partner to play their best card of the suit and then lead it back. Always knock when you open four or more cards with the 3 or the 2: silence would deny them.</source>
      <translation>Du har fem mynter med toeren, og vil gjerne finne treeren. Busso, «jeg banker», ber makker legge sitt beste kort i fargen og så spille den tilbake. Bank alltid når du åpner fra minst fire kort med treeren eller toeren. Tier du, tror makker at du ikke har dem.</translation>
    </message>
    <message>
      <source>You have little in that suit. Look at your cups: only their 3 can beat your 2.</source>
      <translation>Du har lite i den fargen. Se på begrene: bare treeren kan slå toeren din.</translation>
    </message>
    <message>
      <source>You have no cups, and three aces to choose from.</source>
      <translation>Du har ingen begre, og tre ess å velge mellom.</translation>
    </message>
    <message>
      <source>You have no cups, and two blanks that you could throw. Look at what is still out in each suit.</source>
      <translation>Du har ingen begre, og to småkort du kan kaste. Se hva som fortsatt er ute i hver farge.</translation>
    </message>
    <message>
      <source>You have no swords left. Whenever they are led from now on, the ace of batons can go.</source>
      <translation>Du har ingen sverd igjen. Når de spilles ut heretter, kan esset i staver gå.</translation>
    </message>
    <message>
      <source>You have no swords, and an opponent’s ace is winning. Think ahead: the last trick of a deal earns one extra point.</source>
      <translation>Du har ingen sverd, og en motstanders ess leder. Tenk framover: siste stikk i en giv gir ett poeng ekstra.</translation>
    </message>
    <message>
      <source>You have no swords, and must discard. The 3 of cups has been played, but the 2 has not.</source>
      <translation>Du har ingen sverd og må kaste. Treeren i begre er spilt, men ikke toeren.</translation>
    </message>
    <message>
      <source>You have no swords, and the 6 of batons looks idle. But the 3 and the 2 of batons are both out, so your ace needs the knight and the 6. The 7 of cups is easier to spare.</source>
      <translation>Du har ingen sverd, og sekseren i staver ser overflødig ut. Men både treeren og toeren i staver er ute, så esset trenger rytteren og sekseren. Sjueren i begre er lettere å unnvære.</translation>
    </message>
    <message>
      <source>You have no swords, so you may throw anything. The ace of batons is out.</source>
      <translation>Du har ingen sverd, så du kan kaste hva du vil. Esset i staver er ute.</translation>
    </message>
    <message>
      <source>You have no {suit}: play any card</source>
      <translation>Du har ingen {suit}: spill hva du vil</translation>
    </message>
    <message>
      <source>You have nothing sure to lead. But your partner’s first discard was a baton, so you leave batons alone and try coins.</source>
      <translation>Du har ikke noe sikkert utspill. Men makkers første avkast var en stav, så du lar stavene være og prøver mynter.</translation>
    </message>
    <message>
      <source>You have run out of batons. Your partner threw two cards on them.</source>
      <translation>Du har ikke flere staver. Makker kastet to kort på dem.</translation>
    </message>
    <message numerus="yes">
      <source>You have solved {n} puzzles.</source>
      <extracomment>You have solved {n} puzzle.</extracomment>
      <translation>
        <numerusform>Du har løst {n} oppgave.</numerusform>
        <numerusform>Du har løst {n} oppgaver.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have something far worse. One of your cards is worth 11 points.</source>
      <translation>Du har noe langt verre. Ett av kortene dine er verdt 11 poeng.</translation>
    </message>
    <message>
      <source>You have taken every point so far, the ace of batons included. Only two coins are still out.</source>
      <translation>Du har tatt alle poengene så langt, også esset i staver. Bare to mynter er fortsatt ute.</translation>
    </message>
    <message>
      <source>You have the ace of that suit, but not its 2 and 3. Look at your cups.</source>
      <translation>Du har esset i den fargen, men ikke 2 og 3. Se på begrene dine.</translation>
    </message>
    <message>
      <source>You have won all seven tricks so far, and need the last three. Take care: somebody still holds the 2 of batons.</source>
      <translation>Du har tatt alle sju stikkene så langt, og trenger de tre siste. Pass på: noen har fortsatt toeren i staver.</translation>
    </message>
    <message>
      <source>You hold sixteen cards, so four must go face down as the new monte. It belongs to whoever takes the last trick, so points in it are not yet lost.</source>
      <translation>Du har seksten kort, så fire må legges bort som den nye monten. Den går til den som tar siste stikk, så poengene i den er ikke tapt ennå.</translation>
    </message>
    <message>
      <source>You hold that card, and nobody else knows it.</source>
      <translation>Du har det kortet, og ingen andre vet det.</translation>
    </message>
    <message>
      <source>You hold the ace of batons, and need somewhere to throw it. You have just one coin, so you lead it while everybody can still follow.</source>
      <translation>Du har esset i staver, og trenger et sted å kaste det. Du har bare én mynt, så du spiller den ut mens alle ennå kan følge.</translation>
    </message>
    <message>
      <source>You keep your hand.</source>
      <translation>Du beholder hånden.</translation>
    </message>
    <message>
      <source>You know this one now, so it will not come back.</source>
      <translation>Nå kan du denne, så den kommer ikke igjen.</translation>
    </message>
    <message numerus="yes">
      <source>You lead by {n} games to {fewer}.</source>
      <extracomment>You lead by {n} game to {fewer}.</extracomment>
      <translation>
        <numerusform>Du leder {n}–{fewer} i partier.</numerusform>
        <numerusform>Du leder {n}–{fewer} i partier.</numerusform>
      </translation>
    </message>
    <message>
      <source>You lead. Begin with your longest suit: four coins, with the 2. That is a suit to knock in.</source>
      <translation>Du spiller ut. Begynn med din lengste farge: fire mynter, med toeren. Det er en farge å si busso i.</translation>
    </message>
    <message>
      <source>You led {card} and said nothing.</source>
      <translation>Du spilte ut {card} uten å si noe.</translation>
    </message>
    <message>
      <source>You led {card} and said “{signal}”.</source>
      <translation>Du spilte ut {card} og sa «{signal}».</translation>
    </message>
    <message>
      <source>You lose the trick, but you have uncovered the ace of coins. It waits on the packet until your next turn.</source>
      <translation>Du taper stikket, men har avdekket esset i mynter. Det venter på bunken til din neste tur.</translation>
    </message>
    <message>
      <source>You lost your “{bid}”.</source>
      <translation>Du tapte din «{bid}».</translation>
    </message>
    <message>
      <source>You made your “{bid}”.</source>
      <translation>Du klarte din «{bid}».</translation>
    </message>
    <message>
      <source>You may lead any card you like. You hold two swords: which is the stronger?</source>
      <translation>Du kan spille ut hva du vil. Du har to sverd: hvilket er sterkest?</translation>
    </message>
    <message>
      <source>You may play from your hand or from the top of a packet. Playing a top frees the card beneath it.</source>
      <translation>Du kan spille fra hånden eller fra toppen av en bunke. Spiller du det øverste kortet, blir kortet under fritt.</translation>
    </message>
    <message>
      <source>You must beat {name} to stay in the tournament.</source>
      <translation>Du må slå {name} for å bli med videre i turneringen.</translation>
    </message>
    <message>
      <source>You must discard. All your batons are good, for nobody else has any.</source>
      <translation>Du må kaste. Alle stavene dine er gode, for ingen andre har noen.</translation>
    </message>
    <message>
      <source>You must follow suit throughout, even while there is a stock. There are twenty tricks, and no signals.</source>
      <translation>Du må følge farge hele veien, også mens det er kort i talongen. Det er tjue stikk, og ingen signaler.</translation>
    </message>
    <message>
      <source>You must follow suit, but you never have to win. Your partner’s ace is the best coin so far, and you play last.</source>
      <translation>Du må følge farge, men er aldri nødt til å vinne. Makkers ess er beste mynt så langt, og du spiller sist.</translation>
    </message>
    <message>
      <source>You must follow suit: play {suit}</source>
      <translation>Du må følge farge: spill {suit}</translation>
    </message>
    <message>
      <source>You must lose one cup sooner or later. How will you get the lead back afterwards?</source>
      <translation>Du må tape ett beger før eller siden. Hvordan får du utspillet tilbake etterpå?</translation>
    </message>
    <message>
      <source>You must take this trick anyway, so spend {best} on it. Keep {other} to lose one later.</source>
      <translation>Du må ta dette stikket uansett, så bruk {best} på det. Behold {other} til å tape et senere.</translation>
    </message>
    <message>
      <source>You open again, and this time your long suit has no honour.</source>
      <translation>Du åpner igjen, og denne gangen har langfargen ingen honnør.</translation>
    </message>
    <message>
      <source>You open the deal, and you hold the ace of batons.</source>
      <translation>Du åpner given, og du har esset i staver.</translation>
    </message>
    <message>
      <source>You open the deal.</source>
      <translation>Du åpner given.</translation>
    </message>
    <message>
      <source>You open with six swords, headed by the 3 and the 2.</source>
      <translation>Du åpner med seks sverd, med treeren og toeren på topp.</translation>
    </message>
    <message>
      <source>You pass.</source>
      <translation>Du passer.</translation>
    </message>
    <message>
      <source>You pay for a cheap trick, and keep the 5 as a sure exit. The 3 would have won the next round, when others can discard.</source>
      <translation>Du betaler for et billig stikk, og beholder femmeren som sikker vei ut. Treeren ville vunnet neste runde, når andre kan kaste.</translation>
    </message>
    <message>
      <source>You pay one point instead of 21, and every point that your rival has taken now counts.</source>
      <translation>Du betaler ett poeng i stedet for 21, og alle poengene rivalen har tatt, teller nå.</translation>
    </message>
    <message>
      <source>You pay one point, and can see that it is only one. A bare 2 could win a later round, with the ace of batons thrown on it.</source>
      <translation>Du betaler ett poeng, og ser at det bare er ett. En blank toer kunne vunnet en senere runde, med esset i staver kastet på.</translation>
    </message>
    <message>
      <source>You pick packet {number}.</source>
      <translation>Du velger bunke {number}.</translation>
    </message>
    <message>
      <source>You play last and the trick is cheap. Spend {best} on it, and keep {other} to duck later.</source>
      <translation>Du spiller sist, og stikket er billig. Bruk {best} på det, og spar {other} til å dukke senere.</translation>
    </message>
    <message>
      <source>You play last, and each of your coins beats the 6. When you must win anyway, use the card that would give you most trouble later.</source>
      <translation>Du spiller sist, og alle myntene dine slår sekseren. Når du uansett må vinne, bruker du kortet som ville gitt mest bry senere.</translation>
    </message>
    <message>
      <source>You play last, so spend {best} safely. Keep {other}, which can stay under the ace.</source>
      <translation>Du spiller sist, så bruk {best} trygt. Behold {other}, som kan holde seg under esset.</translation>
    </message>
    <message>
      <source>You play last, so the ace cannot fall on {best} now. Spend it: kept, it may capture the ace.</source>
      <translation>Du spiller sist, så esset kan ikke falle på {best} nå. Bruk den: senere kan den ta esset.</translation>
    </message>
    <message>
      <source>You play last, so {best} is safe now. Bring it home: kept, it may be lost.</source>
      <translation>Du spiller sist, så {best} er trygt nå. Få det hjem: sparer du det, kan det gå tapt.</translation>
    </message>
    <message>
      <source>You play {card} and say “{signal}”.</source>
      <translation>Du spiller {card} og sier «{signal}».</translation>
    </message>
    <message>
      <source>You play {card}.</source>
      <translation>Du spiller {card}.</translation>
    </message>
    <message>
      <source>You played {card}.</source>
      <translation>Du spilte {card}.</translation>
    </message>
    <message>
      <source>You pluck {card}.</source>
      <translation>Du plukker {card}.</translation>
    </message>
    <message>
      <source>You say “{words}”.</source>
      <translation>Du sier «{words}».</translation>
    </message>
    <message>
      <source>You score for the cards in the tricks that your side takes. An ace is worth one point. Each 3, 2 and court card is worth a third of a point.</source>
      <translation>Du får poeng for kortene i stikkene laget ditt tar. Et ess er verdt ett poeng. Treere, toere og bildekort er verdt en tredel hver.</translation>
    </message>
    <message numerus="yes">
      <source>You score {n} points</source>
      <extracomment>You score {n} point</extracomment>
      <translation>
        <numerusform>Du melder {n} poeng</numerusform>
        <numerusform>Du melder {n} poeng</numerusform>
      </translation>
    </message>
    <message>
      <source>You scored {points}.</source>
      <translation>Du fikk {points} poeng.</translation>
    </message>
    <message>
      <source>You share the win with {names}</source>
      <translation>Du deler seieren med {names}</translation>
    </message>
    <message>
      <source>You sit on the dealer’s right, so you lead. Begin with your longest suit, and draw the opponents’ cups until your low ones win too.</source>
      <translation>Du sitter til høyre for giveren, så du spiller ut. Begynn med din lengste farge, og trekk ut motstandernes begre til de lave dine også vinner.</translation>
    </message>
    <message>
      <source>You take the trick.</source>
      <translation>Du tar stikket.</translation>
    </message>
    <message>
      <source>You took every point. Choose how it is scored.</source>
      <translation>Du tok alle poengene. Velg hvordan de skal føres.</translation>
    </message>
    <message>
      <source>You took the fewest points</source>
      <translation>Du tok færrest poeng</translation>
    </message>
    <message>
      <source>You took the most points</source>
      <translation>Du tok flest poeng</translation>
    </message>
    <message numerus="yes">
      <source>You trail by {n} games to {fewer}.</source>
      <extracomment>You trail by {n} game to {fewer}.</extracomment>
      <translation>
        <numerusform>Du ligger under {fewer}–{n} i partier.</numerusform>
        <numerusform>Du ligger under {fewer}–{n} i partier.</numerusform>
      </translation>
    </message>
    <message>
      <source>You turn up {card}.</source>
      <translation>Du snur {card}.</translation>
    </message>
    <message>
      <source>You went wrong here once. Find a better card.</source>
      <translation>Her spilte du feil en gang. Finn et bedre kort.</translation>
    </message>
    <message>
      <source>You were dealt less than a point. Keep the hand, or ask for new cards?</source>
      <translation>Du fikk under ett poeng. Vil du beholde hånden eller be om nye kort?</translation>
    </message>
    <message>
      <source>You were dealt less than one point.</source>
      <translation>Du fikk utdelt under ett poeng.</translation>
    </message>
    <message>
      <source>You were dealt three aces too, for 3 more. One card may serve twice, as your ace of cups does here.</source>
      <translation>Du fikk også tre ess, som gir 3 til. Ett kort kan telle to ganger, slik esset ditt i begre gjør her.</translation>
    </message>
    <message>
      <source>You were out of this deal.</source>
      <translation>Du var ute i denne given.</translation>
    </message>
    <message>
      <source>You were with {name}.</source>
      <translation>Du spilte med {name}.</translation>
    </message>
    <message>
      <source>You will probably take this trick anyway, so spend {best} on it. Keep {other} to lose one later.</source>
      <translation>Du tar trolig dette stikket uansett, så bruk {best} på det. Behold {other} til å tape et senere.</translation>
    </message>
    <message>
      <source>You win the deal</source>
      <translation>Du vinner given</translation>
    </message>
    <message>
      <source>You win the deal by 8 points to 3. A match is a few such deals, until one side has 21. You are ready for one! If you are ever unsure of a card, ask for a hint.</source>
      <translation>Dere vinner given med 8 poeng mot 3. Et parti er noen slike giver, til ett lag har 21. Du er klar for et! Er du usikker på et kort, kan du be om et hint.</translation>
    </message>
    <message>
      <source>You win the match</source>
      <translation>Du vinner partiet</translation>
    </message>
    <message>
      <source>Your 2 can take a trick, if it has a small card to give to the 3.</source>
      <translation>Toeren din kan ta et stikk, hvis den har et småkort å gi til treeren.</translation>
    </message>
    <message>
      <source>Your 2 even beats the ace. Only the 3 of swords could have taken it.</source>
      <translation>Toeren din slår til og med esset. Bare treeren i sverd kunne ha tatt den.</translation>
    </message>
    <message>
      <source>Your 3 now would take only small cards, and make the rest of their suit good. Kept back, it still stands in the way of their long cups.</source>
      <translation>Treeren ville nå bare tatt småkort og gjort resten av fargen deres god. På hånden står den fortsatt i veien for begrene deres.</translation>
    </message>
    <message>
      <source>Your ace wins. That was the first half of what your partner asked for.</source>
      <translation>Esset ditt vinner. Det var første halvdel av det makker ba om.</translation>
    </message>
    <message>
      <source>Your batons are the king and the 7, and neither can take the ace. Leading one is safe, and strips a guard from whoever holds it.</source>
      <translation>Stavene dine er kongen og sjueren, og ingen av dem kan ta esset. Det er trygt å spille en av dem, og den som har esset, mister et dekningskort.</translation>
    </message>
    <message>
      <source>Your batons cannot take the ace. The sooner it is forced out, the less your high cards have to fear.</source>
      <translation>Stavene dine kan ikke ta esset. Jo før det tvinges fram, jo mindre har de høye kortene dine å frykte.</translation>
    </message>
    <message>
      <source>Your batons win only if you lead them. How will you get the lead?</source>
      <translation>Stavene vinner bare hvis du spiller dem ut. Hvordan får du utspillet?</translation>
    </message>
    <message>
      <source>Your card, which the coach questions</source>
      <translation>Ditt kort, som treneren tviler på</translation>
    </message>
    <message>
      <source>Your cards can take every point. Go for the sola with {best}: {other} may let it slip.</source>
      <translation>Kortene dine kan ta alle poengene. Gå for sola med {best}: med {other} kan den glippe.</translation>
    </message>
    <message>
      <source>Your coin is a sure winner: play it first.</source>
      <translation>Mynten din er et sikkert stikk: spill den først.</translation>
    </message>
    <message>
      <source>Your cups</source>
      <translation>Pokalene dine</translation>
    </message>
    <message>
      <source>Your deals</source>
      <translation>Givene dine</translation>
    </message>
    <message>
      <source>Your deck can no longer be found, so the Neapolitan deck is in use.</source>
      <translation>Kortstokken din finnes ikke lenger, så den napolitanske brukes.</translation>
    </message>
    <message>
      <source>Your first discard rejects its suit. Two blanks of one suit ask for it if they go low then high on your partner’s tricks, or high then low on the opponents’. The other order rejects it.</source>
      <translation>Første avkast viser at du ikke vil ha fargen. Med to småkort i samme farge ber du om den: først lavt og så høyt på makkers stikk, først høyt og så lavt på motstandernes. Motsatt rekkefølge betyr nei takk.</translation>
    </message>
    <message>
      <source>Your first discard rejects its suit. Which suit do you not want?</source>
      <translation>Første avkast avviser fargen. Hvilken farge vil du ikke ha?</translation>
    </message>
    <message>
      <source>Your first discard tells partner not to lead that suit. You want {suit} led, so throw {best}.</source>
      <translation>Første avkast ber makker la den fargen være. Du vil ha utspill i {suit}, så kast {best}.</translation>
    </message>
    <message>
      <source>Your first result for this day stands.</source>
      <translation>Det første resultatet ditt for denne dagen står.</translation>
    </message>
    <message>
      <source>Your first result in this round stands.</source>
      <translation>Det første resultatet ditt i denne runden blir stående.</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Vennen din</translation>
    </message>
    <message>
      <source>Your friend pastes the line into Tressette.</source>
      <translation>Vennen din limer linjen inn i Tressette.</translation>
    </message>
    <message>
      <source>Your friend plays your cards against the same players, and then sees your result.</source>
      <translation>Vennen din spiller kortene dine mot de samme spillerne, og ser så resultatet ditt.</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Din hånd</translation>
    </message>
    <message>
      <source>Your high cards have a chance of taking every point. Try for the sola with {best}, not {other}.</source>
      <translation>De høye kortene dine har en sjanse til å ta alle poengene. Prøv på sola med {best}, ikke {other}.</translation>
    </message>
    <message>
      <source>Your honour cannot lose. Your partner can put the ace on it, and an opponent’s ace will soon run out of guards.</source>
      <translation>Honnøren din kan ikke tape. Makker kan legge esset på den, og et ess hos motstanderne går snart tom for gardering.</translation>
    </message>
    <message>
      <source>Your key moments</source>
      <translation>Nøkkeløyeblikkene dine</translation>
    </message>
    <message>
      <source>Your king takes it. So it goes on for twenty tricks. Keep an eye on your opponent’s tops, which count for following suit too.</source>
      <translation>Kongen din tar stikket. Slik fortsetter det i tjue stikk. Hold øye med motstanderens øverste kort, som også teller når det skal følges farge.</translation>
    </message>
    <message>
      <source>Your knave beats the 7, so the sola is stopped whoever takes this trick. Ducking would have left that to chance.</source>
      <translation>Knekten din slår sjueren, så solaen er stoppet uansett hvem som tar stikket. Å dukke ville overlatt det til tilfeldighetene.</translation>
    </message>
    <message>
      <source>Your last match could not be read ({cause}). Look for it later under File &gt; Unfinished Matches.</source>
      <translation>Det siste partiet ditt kunne ikke leses ({cause}). Se etter det senere under Fil &gt; Uferdige partier.</translation>
    </message>
    <message>
      <source>Your last tournament is over. {result}</source>
      <translation>Den forrige turneringen din er over. {result}</translation>
    </message>
    <message>
      <source>Your lead</source>
      <translation>Ditt utspill</translation>
    </message>
    <message>
      <source>Your lead: play any card, with or without a signal</source>
      <translation>Ditt utspill: spill et kort, med eller uten signal</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Navnet ditt</translation>
    </message>
    <message>
      <source>Your napoletana of cups scores 3 points, even though you have played one of its cards.</source>
      <translation>Napoletanaen din i begre gir 3 poeng, selv om du har spilt ett av kortene.</translation>
    </message>
    <message>
      <source>Your next rival is {name}.</source>
      <translation>Din neste rival er {name}.</translation>
    </message>
    <message>
      <source>Your opponent drew the ace of swords, and you the ace of coins. It completes a napoletana! A card that you draw scores every accuso that it completes.</source>
      <translation>Motstanderen trakk esset i sverd, og du esset i mynter. Det fullfører en napoletana! Et kort du trekker, gir hver melding det fullfører.</translation>
    </message>
    <message>
      <source>Your opponent wins two blanks. Now each of you draws a card, the winner first. Watch closely: both cards are shown.</source>
      <translation>Motstanderen vinner to småkort. Nå trekker dere et kort hver, vinneren først. Følg godt med: begge kortene vises.</translation>
    </message>
    <message>
      <source>Your own</source>
      <translation>Din egen</translation>
    </message>
    <message>
      <source>Your partner answers with the 3 and takes the trick. Now watch the suit come back.</source>
      <translation>Makker svarer med treeren og tar stikket. Se nå hvordan fargen kommer tilbake.</translation>
    </message>
    <message>
      <source>Your partner gives the best coin, as you asked, and will now lead the suit back.</source>
      <translation>Makker legger sin beste mynt, slik du ba om, og spiller nå fargen tilbake.</translation>
    </message>
    <message>
      <source>Your partner has played the 3 of cups, and nothing beats that. Whatever you add to this trick is safe.</source>
      <translation>Makker har spilt treeren i begre, og den kan ingen slå. Alt du legger i dette stikket, er trygt.</translation>
    </message>
    <message>
      <source>Your partner has thrown two swords, and may be strong in cups. Keep your ace until it is safe, and your 3 of batons to catch an ace of theirs.</source>
      <translation>Makker har kastet to sverd, og kan være sterk i begre. Spar esset til det er trygt, og treeren i staver til å fange et av deres.</translation>
    </message>
    <message>
      <source>Your partner has understood, and leads coins. On the opponents’ tricks you would ask high, then low.</source>
      <translation>Makker har forstått det og spiller ut mynter. På motstandernes stikk gjør du omvendt: først høyt, så lavt.</translation>
    </message>
    <message>
      <source>Your partner is running coins, and you make your first discard. You would like batons to be led next.</source>
      <translation>Makker spiller myntene sine, og du gjør ditt første avkast. Du vil gjerne ha staver spilt etterpå.</translation>
    </message>
    <message>
      <source>Your partner is {name}.</source>
      <translation>Makkeren din er {name}.</translation>
    </message>
    <message>
      <source>Your partner knocked in batons, and you won the trick with the 2.</source>
      <translation>Makker sa busso i staver, og du vant stikket med toeren.</translation>
    </message>
    <message>
      <source>Your partner knocked in cups, and is waiting for one.</source>
      <translation>Makker banket i begre og venter på å få fargen tilbake.</translation>
    </message>
    <message>
      <source>Your partner knocks in batons. You answer with your best, the 3, and then lead a baton straight back.</source>
      <translation>Makker sier busso i staver. Du svarer med ditt beste, treeren, og spiller straks en stav tilbake.</translation>
    </message>
    <message>
      <source>Your partner knocks in cups, and the next player has none.</source>
      <translation>Makker sier busso i begre, og neste spiller har ingen.</translation>
    </message>
    <message>
      <source>Your partner knocks with the 3 of swords, and so has a long suit. You have just two swords.</source>
      <translation>Makker sier busso med treeren i sverd, og har altså en lang farge. Du har bare to sverd.</translation>
    </message>
    <message>
      <source>Your partner knows not to count on you in swords, and takes the trick with the 3.</source>
      <translation>Makker vet at du ikke er til hjelp i sverd, og tar stikket med treeren.</translation>
    </message>
    <message>
      <source>Your partner leads a sword, and the knave covers it. One opponent is still to play, and the ace of swords is out.</source>
      <translation>Makker spiller ut et sverd, og knekten stikker over. Én motstander har igjen å spille, og esset i sverd er ute.</translation>
    </message>
    <message>
      <source>Your partner leads the 3 of cups.</source>
      <translation>Makker spiller ut treeren i begre.</translation>
    </message>
    <message>
      <source>Your partner leads the last coin, which must win. With the 3 that has fallen on it, your side has 7⅔.</source>
      <translation>Makker spiller ut den siste mynten, som må vinne. Med treeren som har falt på den, har laget ditt 7⅔.</translation>
    </message>
    <message>
      <source>Your partner returns coins and says {last}: this is my last card of the suit. And look, an opponent has had to play the ace.</source>
      <translation>Makker spiller mynter tilbake og sier {last}: dette er mitt siste kort i fargen. Og se, en motstander måtte legge esset.</translation>
    </message>
    <message>
      <source>Your partner said {last}, and must discard on the next coin. Watch which suit goes.</source>
      <translation>Makker sa {last}, og må kaste på neste mynt. Se hvilken farge som går.</translation>
    </message>
    <message>
      <source>Your partner takes it, and your 3 and 2 can still win tricks of their own. Remember: follow suit if you can, play anything if you cannot, and only the suit led can win.</source>
      <translation>Makker tar det, og treeren og toeren din kan ennå ta egne stikk. Husk: følg farge om du kan, spill hva du vil om du ikke kan, og bare utspillsfargen kan vinne.</translation>
    </message>
    <message>
      <source>Your partner threw a 4 and then a 6 of one suit. What does that order mean?</source>
      <translation>Makker kastet en firer og så en sekser i samme farge. Hva betyr den rekkefølgen?</translation>
    </message>
    <message>
      <source>Your partner threw swords away, and has nothing there. Try batons.</source>
      <translation>Makker kastet sverd, og har ingenting der. Prøv staver.</translation>
    </message>
    <message>
      <source>Your partner won with the 2, and now leads the 3. Nothing can beat it.</source>
      <translation>Makker vant med toeren, og spiller nå ut treeren. Ingenting kan slå den.</translation>
    </message>
    <message>
      <source>Your partner’s first discard was a sword.</source>
      <translation>Makkers første avkast var et sverd.</translation>
    </message>
    <message>
      <source>Your place in the trick tells you how high to play.</source>
      <translation>Plassen din i stikket sier hvor høyt du skal spille.</translation>
    </message>
    <message>
      <source>Your progress in the club could not be saved ({cause}). If you quit now, the latest of it is lost.</source>
      <translation>Fremgangen din i klubben kunne ikke lagres ({cause}). Avslutter du nå, går det siste av den tapt.</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Ratingen din</translation>
    </message>
    <message>
      <source>Your rating is provisional</source>
      <translation>Ratingen din er foreløpig</translation>
    </message>
    <message numerus="yes">
      <source>Your rating is provisional, and needs about {n} more deals.</source>
      <extracomment>Your rating is provisional, and needs about {n} more deal.</extracomment>
      <translation>
        <numerusform>Ratingen din er foreløpig og trenger omtrent {n} giv til.</numerusform>
        <numerusform>Ratingen din er foreløpig og trenger omtrent {n} giver til.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your rating is {rating}.</source>
      <translation>Ratingen din er {rating}.</translation>
    </message>
    <message>
      <source>Your rival had to win that trick, and now has to lead the ace of batons.</source>
      <translation>Rivalen måtte ta det stikket, og må nå spille ut esset i staver.</translation>
    </message>
    <message>
      <source>Your side has 16 of the 21 that it needs, and has taken 3⅔ in this deal. The ace of coins is still out. Count before you play.</source>
      <translation>Laget ditt har 16 av de 21 det trenger, og har tatt 3⅔ i denne given. Esset i mynter er fortsatt ute. Tell før du spiller.</translation>
    </message>
    <message>
      <source>Your side has 1⅓ points, and the caller can guess who you are. Partners change with every deal, so everyone keeps their own total. The match goes to 21.</source>
      <translation>Laget ditt har 1⅓ poeng, og spilleføreren kan gjette hvem du er. Makkerne skifter for hver giv, så alle har sin egen sum. Partiet går til 21.</translation>
    </message>
    <message numerus="yes">
      <source>Your side is out, with {target} or more.</source>
      <extracomment>You are out, with {target} or more.</extracomment>
      <translation>
        <numerusform>Du har nådd {target} og er ute.</numerusform>
        <numerusform>Dere har nådd {target} og er ute.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side made {feat}.</source>
      <extracomment>You made {feat}.</extracomment>
      <translation>
        <numerusform>Du klarte {feat}.</numerusform>
        <numerusform>Dere klarte {feat}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side scores {points}, for a total of {total}.</source>
      <extracomment>You score {points}, for a total of {total}.</extracomment>
      <translation>
        <numerusform>Du får {points} og har nå {total}.</numerusform>
        <numerusform>Dere får {points} og har nå {total}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side went out.</source>
      <extracomment>You went out.</extracomment>
      <translation>
        <numerusform>Du gikk ut.</numerusform>
        <numerusform>Dere gikk ut.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your side, or the called card</source>
      <translation>Ditt lag, eller det etterlyste kortet</translation>
    </message>
    <message>
      <source>Your swords are another story: three cards, all weak. The word {more} says just that: I have more of this suit, but not the top ones.</source>
      <translation>Med sverdene er det verre: tre kort, alle svake. Ordet {more} sier nettopp det: jeg har flere i fargen, men ikke de høyeste.</translation>
    </message>
    <message>
      <source>Your table is ready</source>
      <translation>Bordet ditt er klart</translation>
    </message>
    <message>
      <source>Your third is dropped as a fraction, so you score nothing. Your rival has 20⅔ and scores 20.</source>
      <translation>Tredelen din strykes som brøk, så du får ingenting. Rivalen har 20⅔ og får 20.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Din tur</translation>
    </message>
    <message>
      <source>Your turn began with plucking: the 3 of cups and the 2 of coins went from your packets into your hand. Your opponent saw them go.</source>
      <translation>Turen din begynte med plukking: treeren i begre og toeren i mynter gikk fra bunkene til hånden din. Motstanderen så det.</translation>
    </message>
    <message>
      <source>Your turn: play {suit}</source>
      <translation>Din tur: spill {suit}</translation>
    </message>
    <message>
      <source>Your {suit} are all good. Run them while you have the lead, starting with {best}.</source>
      <translation>Alle {suit:def} dine er gode. Ta dem mens du har utspillet, og begynn med {best}.</translation>
    </message>
    <message>
      <source>Your {suit} are too short for a knock. Partner will count on length that you do not have.</source>
      <translation>Du er for kort i {suit} til å banke. Makker vil regne med en lengde du ikke har.</translation>
    </message>
    <message>
      <source>Your {suit} can wait, and will get you back in. First give up a trick with {best}.</source>
      <translation>Det haster ikke med {suit:def}, og der kommer du inn igjen. Gi først bort et stikk med {best}.</translation>
    </message>
    <message>
      <source>Your {suit} will keep, since no opponent has any. See to your other suits first, with {best}.</source>
      <translation>{suit:def} dine kan vente, for ingen motspiller har flere. Ta deg av de andre fargene først, med {best}.</translation>
    </message>
    <message>
      <source>Yours</source>
      <comment>a pile of cards</comment>
      <translation>Din</translation>
    </message>
    <message>
      <source>Zip archives (*.zip)</source>
      <translation>Zip-arkiver (*.zip)</translation>
    </message>
    <message>
      <source>Zip archives and pictures</source>
      <translation>Zip-arkiver og bilder</translation>
    </message>
    <message>
      <source>a 2 may be called only with all the 3s in hand, and an ace only with all the 2s as well</source>
      <translation>en toer kan bare etterlyses med alle treerne på hånden, og et ess bare med alle toerne i tillegg</translation>
    </message>
    <message>
      <source>a bid must be higher than the last</source>
      <translation>et bud må være høyere enn det forrige</translation>
    </message>
    <message>
      <source>a cappotto</source>
      <translation>en cappotto</translation>
    </message>
    <message>
      <source>a cappottone</source>
      <translation>en cappottone</translation>
    </message>
    <message>
      <source>a card has already been called</source>
      <translation>et kort er allerede etterlyst</translation>
    </message>
    <message>
      <source>a card must be called first</source>
      <translation>et kort må etterlyses først</translation>
    </message>
    <message>
      <source>a card must first be given for the one that was called</source>
      <translation>først må det gis et kort i bytte for det etterlyste</translation>
    </message>
    <message>
      <source>a date</source>
      <translation>en dato</translation>
    </message>
    <message>
      <source>a known name</source>
      <translation>et kjent navn</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>en liste</translation>
    </message>
    <message>
      <source>a missed day can be made up</source>
      <translation>du kan ta igjen en dag senere</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>et tall</translation>
    </message>
    <message>
      <source>a redeal is settled before the first lead</source>
      <translation>omgiv avgjøres før første utspill</translation>
    </message>
    <message>
      <source>a sola</source>
      <translation>en sola</translation>
    </message>
    <message>
      <source>a stramazzo</source>
      <translation>en stramazzo</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>et heltall</translation>
    </message>
    <message>
      <source>accusi are declared just before one’s first card</source>
      <translation>man melder rett før man spiller sitt første kort</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>ess</translation>
    </message>
    <message>
      <source>advised</source>
      <comment>a card</comment>
      <translation>anbefalt</translation>
    </message>
    <message>
      <source>all the {suit}</source>
      <translation>alle {suit:def}</translation>
    </message>
    <message>
      <source>almost always</source>
      <translation>nesten alltid</translation>
    </message>
    <message>
      <source>already played</source>
      <translation>allerede spilt</translation>
    </message>
    <message>
      <source>an accuso is listed for seat {seat}, which has not declared</source>
      <translation>det er ført opp en melding for plass {seat}, som ikke har meldt</translation>
    </message>
    <message>
      <source>an accuso is listed for that seat, but it has not declared</source>
      <translation>det er ført opp en melding for den plassen, men den har ikke meldt</translation>
    </message>
    <message>
      <source>an object</source>
      <translation>et objekt</translation>
    </message>
    <message>
      <source>asks for partner’s best</source>
      <translation>ber om makkers beste</translation>
    </message>
    <message>
      <source>aspect: {value} is not the shape of a card</source>
      <translation>aspect: {value} er ikke formen til et kort</translation>
    </message>
    <message>
      <source>back first</source>
      <translation>baksiden først</translation>
    </message>
    <message>
      <source>back last</source>
      <translation>baksiden sist</translation>
    </message>
    <message>
      <source>batons</source>
      <translation>staver|def=stavene</translation>
    </message>
    <message numerus="yes">
      <source>best: {n} wins in a row</source>
      <extracomment>best: {n} win</extracomment>
      <translation>
        <numerusform>rekord: {n} seier</numerusform>
        <numerusform>rekord: {n} seire på rad</numerusform>
      </translation>
    </message>
    <message>
      <source>both hands have been picked</source>
      <translation>begge hendene er valgt</translation>
    </message>
    <message>
      <source>cannot be played now</source>
      <translation>kan ikke spilles nå</translation>
    </message>
    <message>
      <source>chosen</source>
      <comment>a card</comment>
      <translation>valgt</translation>
    </message>
    <message>
      <source>coins</source>
      <translation>mynter|def=myntene</translation>
    </message>
    <message>
      <source>cups</source>
      <translation>begre|def=begrene</translation>
    </message>
    <message>
      <source>deal {number}</source>
      <translation>giv {number}</translation>
    </message>
    <message>
      <source>every hand must be given in a game with a stock, a monte or packets</source>
      <translation>alle hendene må oppgis i et spill med talong, monte eller bunker</translation>
    </message>
    <message>
      <source>every time</source>
      <translation>hver gang</translation>
    </message>
    <message>
      <source>expected a list of {expected}, found {found}</source>
      <translation>ventet en liste med {expected} elementer, fant {found}</translation>
    </message>
    <message>
      <source>expected an object with a variant, found {value}</source>
      <translation>ventet et objekt med en variant, fant {value}</translation>
    </message>
    <message>
      <source>expected one of the seats {seats}, found {value}</source>
      <translation>ventet en av plassene {seats}, fant {value}</translation>
    </message>
    <message>
      <source>expected {kind}, found {value}</source>
      <translation>ventet {kind}, fant {value}</translation>
    </message>
    <message>
      <source>expected {one} or {other}, found {value}</source>
      <translation>ventet {one} eller {other}, fant {value}</translation>
    </message>
    <message>
      <source>expected {players} hands, found {found}</source>
      <translation>ventet {players} hender, fant {found}</translation>
    </message>
    <message>
      <source>first to {target}</source>
      <translation>først til {target}</translation>
    </message>
    <message>
      <source>format: expected "format": "{file_format}"</source>
      <translation>format: ventet "format": "{file_format}"</translation>
    </message>
    <message>
      <source>four 2s</source>
      <translation>fire toere</translation>
    </message>
    <message>
      <source>four 3s</source>
      <translation>fire treere</translation>
    </message>
    <message>
      <source>four aces</source>
      <translation>fire ess</translation>
    </message>
    <message>
      <source>four cards must now be discarded</source>
      <translation>nå må fire kort legges bort</translation>
    </message>
    <message numerus="yes">
      <source>from your last {n} deals</source>
      <extracomment>from your last {n} deal</extracomment>
      <translation>
        <numerusform>fra din siste {n} giv</numerusform>
        <numerusform>fra dine siste {n} giver</numerusform>
      </translation>
    </message>
    <message>
      <source>hardly ever</source>
      <translation>nesten aldri</translation>
    </message>
    <message>
      <source>in your hand</source>
      <translation>på din hånd</translation>
    </message>
    <message>
      <source>it ends too soon</source>
      <translation>den slutter for tidlig</translation>
    </message>
    <message>
      <source>it holds a number with too many digits</source>
      <translation>den inneholder et tall med for mange sifre</translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation>den er tom</translation>
    </message>
    <message>
      <source>it was entered in Study, and not played here</source>
      <translation>det er lagt inn i Studie, ikke spilt her</translation>
    </message>
    <message>
      <source>its answer cannot be played</source>
      <translation>løsningen kan ikke spilles</translation>
    </message>
    <message>
      <source>its cards are in no possible order</source>
      <translation>kortene ligger ikke i noen mulig rekkefølge</translation>
    </message>
    <message>
      <source>its content is not a match history</source>
      <translation>innholdet er ikke en partihistorikk</translation>
    </message>
    <message>
      <source>king</source>
      <translation>konge</translation>
    </message>
    <message>
      <source>knave</source>
      <translation>knekt</translation>
    </message>
    <message>
      <source>knight</source>
      <translation>rytter</translation>
    </message>
    <message>
      <source>larger than the limit of {limit} MB</source>
      <translation>større enn grensen på {limit} MB</translation>
    </message>
    <message>
      <source>led</source>
      <translation>utspill</translation>
    </message>
    <message>
      <source>line {line}, column {column}: not valid JSON ({cause})</source>
      <translation>linje {line}, kolonne {column}: ugyldig JSON ({cause})</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>mangler</translation>
    </message>
    <message>
      <source>more, but not the top</source>
      <translation>flere, men ikke høye</translation>
    </message>
    <message numerus="yes">
      <source>moving average of up to {count} matches</source>
      <extracomment>moving average of up to {count} match</extracomment>
      <translation>
        <numerusform>glidende snitt av inntil {count} parti</numerusform>
        <numerusform>glidende snitt av inntil {count} partier</numerusform>
      </translation>
    </message>
    <message>
      <source>my last of the suit</source>
      <translation>mitt siste i fargen</translation>
    </message>
    <message>
      <source>nested deeper than the limit of {limit} levels</source>
      <translation>nøstet dypere enn grensen på {limit} nivåer</translation>
    </message>
    <message>
      <source>never</source>
      <translation>aldri</translation>
    </message>
    <message>
      <source>new in your hand</source>
      <translation>nytt på hånden</translation>
    </message>
    <message>
      <source>no accuso is listed for that seat</source>
      <translation>det er ikke ført opp noen melding for den plassen</translation>
    </message>
    <message>
      <source>no bid</source>
      <translation>ikke bud</translation>
    </message>
    <message>
      <source>no points</source>
      <comment>a card's worth</comment>
      <translation>ingen poeng</translation>
    </message>
    <message>
      <source>none</source>
      <comment>cards</comment>
      <translation>ingen</translation>
    </message>
    <message>
      <source>not in this pack</source>
      <translation>ikke i denne stokken</translation>
    </message>
    <message>
      <source>not possible here</source>
      <translation>ikke mulig her</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>ingenting</translation>
    </message>
    <message>
      <source>only a hand of less than one point may be thrown in</source>
      <translation>bare den som har under ett poeng på hånden, kan kreve omgiv</translation>
    </message>
    <message>
      <source>only the defenders may signal</source>
      <translation>bare motspillerne kan gi signaler</translation>
    </message>
    <message>
      <source>only the leader of a trick may signal</source>
      <translation>bare den som spiller ut, kan gi signal</translation>
    </message>
    <message>
      <source>out at {target}</source>
      <translation>ute på {target}</translation>
    </message>
    <message numerus="yes">
      <source>over {count} deals</source>
      <extracomment>over {count} deal</extracomment>
      <translation>
        <numerusform>over {count} giv</numerusform>
        <numerusform>over {count} giver</numerusform>
      </translation>
    </message>
    <message>
      <source>partners needs 4 players, not {players}</source>
      <translation>partners krever 4 spillere, ikke {players}</translation>
    </message>
    <message>
      <source>play {number}</source>
      <translation>kort {number}</translation>
    </message>
    <message numerus="yes">
      <source>points a deal, over {count} reviewed deals</source>
      <extracomment>points, in {count} reviewed deal</extracomment>
      <translation>
        <numerusform>poeng per giv, {count} gjennomgått</numerusform>
        <numerusform>poeng per giv, {count} gjennomgått</numerusform>
      </translation>
    </message>
    <message>
      <source>rank by rank</source>
      <translation>valør for valør</translation>
    </message>
    <message>
      <source>rated {rating}</source>
      <translation>rating {rating}</translation>
    </message>
    <message>
      <source>review a deal to find out</source>
      <translation>gå gjennom en giv for å se det</translation>
    </message>
    <message>
      <source>row {row}, column {column}</source>
      <translation>rad {row}, kolonne {column}</translation>
    </message>
    <message>
      <source>seat {seat}</source>
      <translation>plass {seat}</translation>
    </message>
    <message>
      <source>seat {seat} cannot hold that card</source>
      <translation>plass {seat} kan ikke ha det kortet</translation>
    </message>
    <message>
      <source>seat {seat} cannot play {move}: {objection}</source>
      <translation>plass {seat} kan ikke spille {move}: {objection}</translation>
    </message>
    <message>
      <source>seat {seat} cannot say {word}: {objection}</source>
      <translation>plass {seat} kan ikke si {word}: {objection}</translation>
    </message>
    <message>
      <source>seat {seat} has declared, but its accusi are not listed</source>
      <translation>plass {seat} har meldt, men meldingene er ikke ført opp</translation>
    </message>
    <message>
      <source>seat {seat} should be dealt {expected} cards, not {found}</source>
      <translation>plass {seat} skal ha {expected} kort, ikke {found}</translation>
    </message>
    <message>
      <source>signals are not allowed in this match</source>
      <translation>signaler er ikke tillatt i dette partiet</translation>
    </message>
    <message>
      <source>start: each total must be from 0 to {limit}, below the target</source>
      <translation>start: hver sum må være fra 0 til {limit}, under målet</translation>
    </message>
    <message>
      <source>start: each total must be from {least} to {most}</source>
      <translation>start: hver sum må være fra {least} til {most}</translation>
    </message>
    <message>
      <source>start: expected {expected} totals, found {found}</source>
      <translation>start: ventet {expected} summer, fant {found}</translation>
    </message>
    <message>
      <source>start: no match reaches these totals after so many deals</source>
      <translation>start: ikke noe parti når disse summene etter så mange giver</translation>
    </message>
    <message>
      <source>striscio needs another card of the suit</source>
      <translation>striscio krever ett kort til i fargen</translation>
    </message>
    <message>
      <source>suit by suit</source>
      <translation>farge for farge</translation>
    </message>
    <message>
      <source>swords</source>
      <translation>sverd|def=sverdene</translation>
    </message>
    <message>
      <source>taking the trick</source>
      <translation>ligger an til å ta stikket</translation>
    </message>
    <message>
      <source>text</source>
      <translation>tekst</translation>
    </message>
    <message>
      <source>that cannot be said now</source>
      <translation>det kan ikke sies nå</translation>
    </message>
    <message>
      <source>that hand has already been kept</source>
      <translation>den hånden er allerede beholdt</translation>
    </message>
    <message>
      <source>that hand has no accuso to declare</source>
      <translation>den hånden har ingenting å melde</translation>
    </message>
    <message>
      <source>that packet has already been picked</source>
      <translation>den bunken er allerede valgt</translation>
    </message>
    <message>
      <source>that seat has already declared</source>
      <translation>den plassen har allerede meldt</translation>
    </message>
    <message>
      <source>that word needs a card</source>
      <translation>det ordet krever et kort</translation>
    </message>
    <message>
      <source>that word stands alone</source>
      <translation>det ordet står alene</translation>
    </message>
    <message>
      <source>the 2</source>
      <translation>toeren</translation>
    </message>
    <message>
      <source>the 3</source>
      <translation>treeren</translation>
    </message>
    <message>
      <source>the 4</source>
      <translation>fireren</translation>
    </message>
    <message>
      <source>the 4 of coins does not decide who opens this deal</source>
      <translation>fireren i mynter avgjør ikke hvem som spiller ut i denne given</translation>
    </message>
    <message>
      <source>the 5</source>
      <translation>femmeren</translation>
    </message>
    <message>
      <source>the 6</source>
      <translation>sekseren</translation>
    </message>
    <message>
      <source>the 7</source>
      <translation>sjueren</translation>
    </message>
    <message>
      <source>the ace</source>
      <translation>esset</translation>
    </message>
    <message>
      <source>the auction comes first</source>
      <translation>budrunden kommer først</translation>
    </message>
    <message>
      <source>the auction is over</source>
      <translation>budrunden er over</translation>
    </message>
    <message>
      <source>the called card</source>
      <translation>det etterlyste kortet</translation>
    </message>
    <message>
      <source>the card called must be a 3, a 2 or an ace</source>
      <translation>det etterlyste kortet må være en treer, en toer eller et ess</translation>
    </message>
    <message>
      <source>the card called must not be in one’s own hand</source>
      <translation>man kan ikke etterlyse et kort man selv har</translation>
    </message>
    <message>
      <source>the card is neither in that hand nor on top of its packets</source>
      <translation>kortet er verken på den hånden eller øverst i bunkene dens</translation>
    </message>
    <message>
      <source>the card is not in that hand</source>
      <translation>kortet er ikke på den hånden</translation>
    </message>
    <message>
      <source>the deal before it is unfinished</source>
      <translation>forrige giv er ikke ferdigspilt</translation>
    </message>
    <message>
      <source>the dealer is not at the table</source>
      <translation>giveren sitter ikke ved bordet</translation>
    </message>
    <message>
      <source>the dealer must be a seat from 0 to {limit}, not {found}</source>
      <translation>giveren må være en plass fra 0 til {limit}, ikke {found}</translation>
    </message>
    <message>
      <source>the dealer should be seat {expected}, not seat {found}</source>
      <translation>giveren skal være plass {expected}, ikke plass {found}</translation>
    </message>
    <message>
      <source>the game’s own</source>
      <translation>spillets egen</translation>
    </message>
    <message>
      <source>the hand of seat {seat} lies open, so it must be given</source>
      <translation>hånden på plass {seat} ligger åpen, så den må oppgis</translation>
    </message>
    <message>
      <source>the key {key} is given twice, with different values</source>
      <translation>nøkkelen {key} står to ganger, med ulike verdier</translation>
    </message>
    <message>
      <source>the king</source>
      <translation>kongen</translation>
    </message>
    <message>
      <source>the knave</source>
      <translation>knekten</translation>
    </message>
    <message>
      <source>the knight</source>
      <translation>rytteren</translation>
    </message>
    <message>
      <source>the last trick</source>
      <translation>siste stikk</translation>
    </message>
    <message>
      <source>the match is already over</source>
      <translation>partiet er allerede over</translation>
    </message>
    <message>
      <source>the match is not over</source>
      <translation>partiet er ikke ferdig</translation>
    </message>
    <message>
      <source>the napoletana of {suit}</source>
      <translation>napoletana i {suit}</translation>
    </message>
    <message>
      <source>the one that you played</source>
      <translation>kortet du spilte</translation>
    </message>
    <message>
      <source>the packets are numbered 0 to 3</source>
      <translation>bunkene er nummerert fra 0 til 3</translation>
    </message>
    <message>
      <source>the plays do not show who led first</source>
      <translation>kortene som er spilt, viser ikke hvem som spilte ut først</translation>
    </message>
    <message>
      <source>the records could not be read</source>
      <translation>referatene kunne ikke leses</translation>
    </message>
    <message>
      <source>the stored play does not give the stored points</source>
      <translation>det lagrede spillet gir ikke de lagrede poengene</translation>
    </message>
    <message>
      <source>the suit led must be followed</source>
      <translation>man må følge farge</translation>
    </message>
    <message>
      <source>the unseen cards could not be shared out among the hands</source>
      <translation>de usette kortene kunne ikke vært fordelt på hendene</translation>
    </message>
    <message>
      <source>the variant is missing</source>
      <translation>varianten mangler</translation>
    </message>
    <message>
      <source>the {pile} should hold {expected} cards, not {found}</source>
      <translation>{pile} skal ha {expected} kort, ikke {found}</translation>
    </message>
    <message>
      <source>there is a decision to make first</source>
      <translation>det må tas et valg først</translation>
    </message>
    <message>
      <source>there is no more to exchange</source>
      <translation>det er ikke mer å bytte</translation>
    </message>
    <message>
      <source>there is no {word} to choose for</source>
      <translation>det er ingen {word} å føre</translation>
    </message>
    <message>
      <source>there is nothing in it for you to play</source>
      <translation>den har ingenting du kan spille</translation>
    </message>
    <message>
      <source>these rules have no accusi</source>
      <translation>disse reglene har ingen meldinger</translation>
    </message>
    <message>
      <source>these rules have no redeal</source>
      <translation>disse reglene har ikke omgiv</translation>
    </message>
    <message>
      <source>this game has no such decision</source>
      <translation>dette spillet har ikke et slikt valg</translation>
    </message>
    <message>
      <source>this hand is full, so take a card out first</source>
      <translation>denne hånden er full, så ta ut et kort først</translation>
    </message>
    <message>
      <source>this trick</source>
      <translation>dette stikket</translation>
    </message>
    <message>
      <source>three 2s</source>
      <translation>tre toere</translation>
    </message>
    <message>
      <source>three 2s, without {suit}</source>
      <translation>tre toere uten {suit}</translation>
    </message>
    <message>
      <source>three 3s</source>
      <translation>tre treere</translation>
    </message>
    <message>
      <source>three 3s, without {suit}</source>
      <translation>tre treere uten {suit}</translation>
    </message>
    <message>
      <source>three aces</source>
      <translation>tre ess</translation>
    </message>
    <message>
      <source>three aces, without {suit}</source>
      <translation>tre ess uten {suit}</translation>
    </message>
    <message>
      <source>to break the tie</source>
      <translation>for å kåre en vinner</translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation>sum {total}</translation>
    </message>
    <message>
      <source>tressette-history</source>
      <comment>a file's name</comment>
      <translation>tressette-historikk</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true eller false</translation>
    </message>
    <message>
      <source>twice in 10</source>
      <translation>2 av 10 ganger</translation>
    </message>
    <message>
      <source>under these rules accusi are announced without declaring</source>
      <translation>med disse reglene kommer meldingene av seg selv</translation>
    </message>
    <message>
      <source>unknown rule {key}</source>
      <translation>ukjent regel {key}</translation>
    </message>
    <message>
      <source>unknown variant {value} (choose {choices})</source>
      <translation>ukjent variant {value} (velg blant {choices})</translation>
    </message>
    <message>
      <source>version: expected a whole number from 1, found {value}</source>
      <translation>version: ventet et heltall fra 1 og opp, fant {value}</translation>
    </message>
    <message>
      <source>version: {value} is newer than this program reads ({version}); update it</source>
      <translation>version: {value} er nyere enn programmet kan lese ({version}); oppdater det</translation>
    </message>
    <message>
      <source>volo is not allowed in this match</source>
      <translation>volo er ikke tillatt i dette partiet</translation>
    </message>
    <message>
      <source>volo needs the last card of the suit</source>
      <translation>volo krever siste kort i fargen</translation>
    </message>
    <message>
      <source>with undo or hints</source>
      <translation>med angring eller hint</translation>
    </message>
    <message>
      <source>worth noting</source>
      <comment>a card</comment>
      <translation>verdt å merke seg</translation>
    </message>
    <message numerus="yes">
      <source>worth {count} points</source>
      <extracomment>worth {count} point</extracomment>
      <translation>
        <numerusform>verdt {count} poeng</numerusform>
        <numerusform>verdt {count} poeng</numerusform>
      </translation>
    </message>
    <message>
      <source>wrong pack: {extra} too many</source>
      <translation>feil kortstokk: {extra} for mye</translation>
    </message>
    <message>
      <source>wrong pack: {extra} too many, {missing} missing</source>
      <translation>feil kortstokk: {extra} for mye, {missing} mangler</translation>
    </message>
    <message>
      <source>your first win is still to come</source>
      <translation>du har fortsatt første seier til gode</translation>
    </message>
    <message numerus="yes">
      <source>your longest was {n} days</source>
      <extracomment>your longest was {n} day</extracomment>
      <translation>
        <numerusform>den lengste var {n} dag</numerusform>
        <numerusform>den lengste var {n} dager</numerusform>
      </translation>
    </message>
    <message>
      <source>{best} and {other} are equals now. Play the one with more points, while another may take it.</source>
      <translation>{best} og {other} er likeverdige nå. Spill kortet med flest poeng, mens en annen kan ta det.</translation>
    </message>
    <message>
      <source>{best} cannot capture the ace, so be rid of it now. Keep {other} to duck later.</source>
      <translation>{best} kan ikke ta esset, så kvitt deg med kortet nå. Spar {other} til å dukke senere.</translation>
    </message>
    <message>
      <source>{best} is bare: lead it now, while another may have to take it. Keep {other} to get off lead.</source>
      <translation>{best} er singel: spill kortet nå, mens en annen kanskje må ta det. Spar {other} som utgang.</translation>
    </message>
    <message>
      <source>{best} is bare: spend it while the others can probably follow. Keep {other} to get off lead.</source>
      <translation>{best} er singel: bruk kortet mens de andre trolig følger farge. Spar {other} som utgang.</translation>
    </message>
    <message>
      <source>{best} is enough to win this trick. Keep {other} to win another.</source>
      <translation>{best} er nok til å vinne dette stikket. Spar {other} til et annet.</translation>
    </message>
    <message>
      <source>{best} is likely to win a trick anyway. Take it first, and keep {other} to get off lead afterwards.</source>
      <translation>{best} tar trolig et stikk uansett. Ta det først, og behold {other} til å spille deg ut med etterpå.</translation>
    </message>
    <message>
      <source>{best} is too short of guards to be protected, so lead it now. Do not lead away from {card}.</source>
      <translation>{best} har for lite gardering til å vernes, så spill det nå. Ikke spill ut fra {card}.</translation>
    </message>
    <message>
      <source>{best} leaves you in the lead and brings the end of the match nearer.</source>
      <translation>{best} lar deg lede og bringer slutten på partiet nærmere.</translation>
    </message>
    <message>
      <source>{best} will probably be enough for this trick. Keep {other} to win another.</source>
      <translation>{best} er trolig nok til dette stikket. Spar {other} til et annet.</translation>
    </message>
    <message>
      <source>{best} wins the match at once. Take the win: {other} lets the others play on.</source>
      <translation>{best} vinner partiet straks. Ta seieren: med {other} fortsetter spillet.</translation>
    </message>
    <message>
      <source>{best} would probably be lost anyway, so let it go. Keep your {suit}, which can still take a trick.</source>
      <translation>{best} går trolig tapt uansett, så la det gå. Behold dine {suit}, som ennå kan ta stikk.</translation>
    </message>
    <message>
      <source>{card} has a better figure for this deal, but is no better for the match.</source>
      <translation>{card} gir mer i denne given, men øker ikke sjansen til å vinne partiet.</translation>
    </message>
    <message>
      <source>{card} has a better figure, but it goes against the conventions.</source>
      <translation>{card} har bedre tall, men bryter med konvensjonene.</translation>
    </message>
    <message>
      <source>{card} is in your hand</source>
      <translation>du har {card} på hånden</translation>
    </message>
    <message>
      <source>{card} is left out of the pack for this many players</source>
      <translation>{card} er tatt ut av stokken med så mange spillere</translation>
    </message>
    <message>
      <source>{card} is on the table, a whole point. Go up with {best} to win it.</source>
      <translation>{card} ligger på bordet, et helt poeng. Gå opp med {best} for å vinne det.</translation>
    </message>
    <message>
      <source>{card} is on the table. Stay under with {best}, and let another player take it.</source>
      <translation>{card} ligger på bordet. Legg under med {best}, og la en annen ta det.</translation>
    </message>
    <message>
      <source>{card} is probably yours.</source>
      <translation>{card} sitter trolig hos deg.</translation>
    </message>
    <message>
      <source>{card} is still out and can capture {other}. Keep the ace back and play {best}.</source>
      <translation>{card} er fortsatt ute og kan fange {other}. Hold esset tilbake og spill {best}.</translation>
    </message>
    <message>
      <source>{card} of {suit}</source>
      <translation>{card} i {suit}</translation>
    </message>
    <message>
      <source>{card} was played in trick {number}</source>
      <translation>{card} ble spilt i stikk {number}</translation>
    </message>
    <message>
      <source>{card} will do just as well.</source>
      <translation>{card} gjør samme nytte.</translation>
    </message>
    <message>
      <source>{card}, on a packet</source>
      <translation>{card}, på en bunke</translation>
    </message>
    <message>
      <source>{choice} was better.</source>
      <translation>{choice} var bedre.</translation>
    </message>
    <message>
      <source>{clue}, and so probably has {card}.</source>
      <translation>{clue} og har derfor trolig {card}.</translation>
    </message>
    <message>
      <source>{clue}, so {name} probably has {card}.</source>
      <translation>{clue}, så {name} har trolig {card}.</translation>
    </message>
    <message>
      <source>{count} cards, a column for each suit</source>
      <translation>{count} kort, én kolonne for hver farge</translation>
    </message>
    <message>
      <source>{count} cards, a row for each suit</source>
      <translation>{count} kort, én rad for hver farge</translation>
    </message>
    <message>
      <source>{count} cards, a row for each suit, aces last</source>
      <translation>{count} kort, én rad for hver farge, essene sist</translation>
    </message>
    <message>
      <source>{count} cards, rank by rank in rows</source>
      <translation>{count} kort, valør for valør langs radene</translation>
    </message>
    <message>
      <source>{count} cards, suit by suit in columns</source>
      <translation>{count} kort, farge for farge nedover kolonnene</translation>
    </message>
    <message>
      <source>{count} cards, suit by suit in rows</source>
      <translation>{count} kort, farge for farge langs radene</translation>
    </message>
    <message numerus="yes">
      <source>{count} deals, {game} left out</source>
      <extracomment>{count} deal, {game} left out</extracomment>
      <translation>
        <numerusform>{count} giv, uten {game}</numerusform>
        <numerusform>{count} giver, uten {game}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} deals; lower is better</source>
      <extracomment>{count} deal; lower is better</extracomment>
      <translation>
        <numerusform>{count} giv; lavere er bedre</numerusform>
        <numerusform>{count} giver; lavere er bedre</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} matches</source>
      <extracomment>{count} match</extracomment>
      <translation>
        <numerusform>{count} parti</numerusform>
        <numerusform>{count} partier</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} matches are saved in {path}.</source>
      <extracomment>{count} match is saved in {path}.</extracomment>
      <translation>
        <numerusform>{count} parti er lagret i {path}.</numerusform>
        <numerusform>{count} partier er lagret i {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} of {size}</source>
      <translation>{count} av {size}</translation>
    </message>
    <message>
      <source>{first}, {others}</source>
      <translation>{first}, {others}</translation>
    </message>
    <message>
      <source>{fraction} point</source>
      <translation>{fraction} poeng</translation>
    </message>
    <message>
      <source>{giver} hands you {card}.</source>
      <translation>{giver} gir deg {card}.</translation>
    </message>
    <message>
      <source>{giver} hands {card} to {taker}.</source>
      <translation>{giver} gir {card} til {taker}.</translation>
    </message>
    <message numerus="yes">
      <source>{hand}: {n} cards are missing.</source>
      <extracomment>{hand}: {n} card is missing.</extracomment>
      <translation>
        <numerusform>{hand}: {n} kort mangler.</numerusform>
        <numerusform>{hand}: {n} kort mangler.</numerusform>
      </translation>
    </message>
    <message>
      <source>{key} must be a whole number from {least} to {most}, not {value}</source>
      <translation>{key} må være et heltall fra {least} til {most}, ikke {value}</translation>
    </message>
    <message>
      <source>{key} must be one of {choices}, not {value}</source>
      <translation>{key} må være en av {choices}, ikke {value}</translation>
    </message>
    <message>
      <source>{move} comes after the end of the deal</source>
      <translation>{move} kommer etter at given er slutt</translation>
    </message>
    <message numerus="yes">
      <source>{names} are out, with {target} or more.</source>
      <extracomment>{names} is out, with {target} or more.</extracomment>
      <translation>
        <numerusform>{names} har nådd {target} og er ute.</numerusform>
        <numerusform>{names} har nådd {target} og er ute.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} have gone out.</source>
      <extracomment>{names} has gone out.</extracomment>
      <translation>
        <numerusform>{names} gikk ut.</numerusform>
        <numerusform>{names} gikk ut.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} have made {feat}.</source>
      <extracomment>{names} has made {feat}.</extracomment>
      <translation>
        <numerusform>{names} klarte {feat}.</numerusform>
        <numerusform>{names} klarte {feat}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} score {points}, for a total of {total}.</source>
      <extracomment>{names} scores {points}, for a total of {total}.</extracomment>
      <translation>
        <numerusform>{names} får {points} og har nå {total}.</numerusform>
        <numerusform>{names} får {points} og har nå {total}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} took the most points</source>
      <extracomment>{names} took the most points</extracomment>
      <translation>
        <numerusform>{names} tok flest poeng</numerusform>
        <numerusform>{names} tok flest poeng</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} win the deal</source>
      <extracomment>{names} wins the deal</extracomment>
      <translation>
        <numerusform>{names} vinner given</numerusform>
        <numerusform>{names} vinner given</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} win the match</source>
      <extracomment>{names} wins the match</extracomment>
      <translation>
        <numerusform>{names} vinner partiet</numerusform>
        <numerusform>{names} vinner partiet</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} finnes allerede. Vil du erstatte filen?</translation>
    </message>
    <message>
      <source>{name} announced it</source>
      <translation>{name} meldte kortet</translation>
    </message>
    <message>
      <source>{name} announced {accuso}</source>
      <translation>{name} meldte {accuso}</translation>
    </message>
    <message>
      <source>{name} announced {card}.</source>
      <translation>{name} meldte {card}.</translation>
    </message>
    <message>
      <source>{name} answered the busso with a lower card</source>
      <translation>{name} svarte på busso med et lavere kort</translation>
    </message>
    <message>
      <source>{name} asked for {suit} by discards</source>
      <translation>{name} ba om {suit} med avkastene sine</translation>
    </message>
    <message>
      <source>{name} asks for new cards.</source>
      <translation>{name} ber om nye kort.</translation>
    </message>
    <message numerus="yes">
      <source>{name} bids “{bid}”, for {n} points from each.</source>
      <extracomment>{name} bids “{bid}”, for {n} point from each.</extracomment>
      <translation>
        <numerusform>{name} byr «{bid}», for {n} poeng fra hver.</numerusform>
        <numerusform>{name} byr «{bid}», for {n} poeng fra hver.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} called {card}</source>
      <translation>{name} etterlyste {card}</translation>
    </message>
    <message>
      <source>{name} calls {card}.</source>
      <translation>{name} etterlyser {card}.</translation>
    </message>
    <message>
      <source>{name} cannot also have announced {accuso}</source>
      <translation>{name} kan ikke også ha meldt {accuso}</translation>
    </message>
    <message>
      <source>{name} cannot be opened.

{cause}</source>
      <translation>{name} kan ikke åpnes.

{cause}</translation>
    </message>
    <message>
      <source>{name} cannot be saved.

{cause}</source>
      <translation>{name} kan ikke lagres.

{cause}</translation>
    </message>
    <message>
      <source>{name} cannot have played {card}: {cause}.</source>
      <translation>{name} kan ikke ha spilt {card}: {cause}.</translation>
    </message>
    <message>
      <source>{name} chose {words}.</source>
      <translation>{name} valgte {words}.</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}).</source>
      <translation>{name} kunne ikke leses ({cause}).</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}). It is kept as {kept}, and the game goes on without it.</source>
      <translation>{name} kunne ikke leses ({cause}). Filen er tatt vare på som {kept}, og spillet fortsetter uten den.</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}). It is left as it is, and the game goes on without it.</source>
      <translation>{name} kunne ikke leses ({cause}). Filen ligger urørt, og spillet fortsetter uten den.</translation>
    </message>
    <message>
      <source>{name} declared an accuso</source>
      <translation>{name} hadde en melding</translation>
    </message>
    <message>
      <source>{name} declared {accuso}.</source>
      <translation>{name} meldte {accuso}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} declares {accuso}, for {n} points.</source>
      <extracomment>{name} declares {accuso}, for {n} point.</extracomment>
      <translation>
        <numerusform>{name} melder {accuso} og får {n} poeng.</numerusform>
        <numerusform>{name} melder {accuso} og får {n} poeng.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} did better.</source>
      <translation>{name} gjorde det bedre.</translation>
    </message>
    <message>
      <source>{name} did not announce {accuso}</source>
      <translation>{name} meldte ikke {accuso}</translation>
    </message>
    <message>
      <source>{name} did not declare {accuso}, and so lacks {card}.</source>
      <translation>{name} meldte ikke {accuso}, og har derfor ikke {card}.</translation>
    </message>
    <message>
      <source>{name} discards a card.</source>
      <translation>{name} legger bort et kort.</translation>
    </message>
    <message>
      <source>{name} does not look like a sheet of 40, 48 or 52 upright cards in even rows. If each card has its own file, choose the folder.</source>
      <translation>{name} ser ikke ut som et ark med 40, 48 eller 52 stående kort i jevne rader. Har hvert kort sin egen fil, velger du mappen.</translation>
    </message>
    <message>
      <source>{name} draws {card}.</source>
      <translation>{name} trekker {card}.</translation>
    </message>
    <message>
      <source>{name} drew it</source>
      <translation>{name} trakk kortet</translation>
    </message>
    <message>
      <source>{name} drew {card}.</source>
      <translation>{name} trakk {card}.</translation>
    </message>
    <message>
      <source>{name} had a safe chance to play it and did not</source>
      <translation>{name} kunne trygt ha spilt kortet, men lot være</translation>
    </message>
    <message>
      <source>{name} had help.</source>
      <translation>{name} fikk hjelp.</translation>
    </message>
    <message>
      <source>{name} has no {suit} and no {other}.</source>
      <translation>{name} er tom for {suit} og {other}.</translation>
    </message>
    <message>
      <source>{name} has no {suit}.</source>
      <translation>{name} er tom for {suit}.</translation>
    </message>
    <message>
      <source>{name} has run out of {suit}</source>
      <translation>{name} er tom for {suit}</translation>
    </message>
    <message>
      <source>{name} has {card}.</source>
      <translation>{name} har {card}.</translation>
    </message>
    <message>
      <source>{name} holds {cards} of {suit}.</source>
      <translation>{name} har {cards} i {suit}.</translation>
    </message>
    <message>
      <source>{name} holds {card}</source>
      <translation>{name} har {card}</translation>
    </message>
    <message>
      <source>{name} is damaged, or in a format that cannot be read here.</source>
      <translation>{name} er skadet, eller i et format som ikke kan leses her.</translation>
    </message>
    <message>
      <source>{name} is larger than the limit of {limit} MB.</source>
      <translation>{name} er større enn grensen på {limit} MB.</translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <translation>{name} mangler</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>Det er {name} sin tur.</translation>
    </message>
    <message>
      <source>{name} is {width} × {height} pixels, over the limit of {limit} megapixels.</source>
      <translation>{name} er {width} × {height} piksler, over grensen på {limit} megapiksler.</translation>
    </message>
    <message>
      <source>{name} knocked in {suit}</source>
      <translation>{name} banket i {suit}</translation>
    </message>
    <message>
      <source>{name} let the ace of {suit} go</source>
      <translation>{name} lot esset i {suit} gå</translation>
    </message>
    <message>
      <source>{name} lost a “{bid}”.</source>
      <translation>{name} tapte en «{bid}».</translation>
    </message>
    <message>
      <source>{name} made a “{bid}”.</source>
      <translation>{name} klarte en «{bid}».</translation>
    </message>
    <message>
      <source>{name} now plays {card}.</source>
      <translation>Nå spiller {name} {card}.</translation>
    </message>
    <message>
      <source>{name} opened {suit}</source>
      <translation>{name} åpnet i {suit}</translation>
    </message>
    <message>
      <source>{name} opened {suit} without knocking</source>
      <translation>{name} åpnet i {suit} uten å banke</translation>
    </message>
    <message>
      <source>{name} passes.</source>
      <translation>{name} passer.</translation>
    </message>
    <message>
      <source>{name} picks packet {number}.</source>
      <translation>{name} velger bunke {number}.</translation>
    </message>
    <message>
      <source>{name} plays {card} and says “{signal}”.</source>
      <translation>{name} spiller {card} og sier «{signal}».</translation>
    </message>
    <message>
      <source>{name} plays {card}.</source>
      <translation>{name} spiller {card}.</translation>
    </message>
    <message>
      <source>{name} plucks {card}.</source>
      <translation>{name} plukker {card}.</translation>
    </message>
    <message>
      <source>{name} probably has {card}.</source>
      <translation>{name} har trolig {card}.</translation>
    </message>
    <message>
      <source>{name} said “{signal}” in {suit}</source>
      <translation>{name} sa «{signal}» i {suit}</translation>
    </message>
    <message>
      <source>{name} said “{signal}” in {suit}.</source>
      <translation>{name} sa «{signal}» i {suit}.</translation>
    </message>
    <message>
      <source>{name} says “{words}”.</source>
      <translation>{name} sier «{words}».</translation>
    </message>
    <message>
      <source>{name} scored {points}.</source>
      <translation>{name} fikk {points}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scores {n} points</source>
      <extracomment>{name} scores {n} point</extracomment>
      <translation>
        <numerusform>{name} melder {n} poeng</numerusform>
        <numerusform>{name} melder {n} poeng</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} showed out of {suit} in trick {number}</source>
      <translation>{name} fulgte ikke farge i {suit} i stikk {number}</translation>
    </message>
    <message>
      <source>{name} showed {card} to lead first</source>
      <translation>{name} viste {card} for å spille ut først</translation>
    </message>
    <message>
      <source>{name} signalled more {suit} in trick {number}</source>
      <translation>{name} signaliserte flere {suit} i stikk {number}</translation>
    </message>
    <message>
      <source>{name} signalled no more {suit} in trick {number}</source>
      <translation>{name} signaliserte tomt for {suit} i stikk {number}</translation>
    </message>
    <message>
      <source>{name} takes the trick.</source>
      <translation>{name} tar stikket.</translation>
    </message>
    <message>
      <source>{name} threw {suit} away</source>
      <translation>{name} kastet {suit}</translation>
    </message>
    <message>
      <source>{name} turns up {card}.</source>
      <translation>{name} snur {card}.</translation>
    </message>
    <message>
      <source>{name} was dealt a hand poor enough to throw in</source>
      <translation>{name} fikk en hånd som var svak nok til omgiv</translation>
    </message>
    <message>
      <source>{name} was dealt less than one point.</source>
      <translation>{name} fikk utdelt under ett poeng.</translation>
    </message>
    <message>
      <source>{name} was dealt {accuso}, which is not listed</source>
      <translation>{name} fikk {accuso}, som ikke er ført opp</translation>
    </message>
    <message>
      <source>{name}, after you</source>
      <translation>{name}, etter deg</translation>
    </message>
    <message>
      <source>{name}, before you</source>
      <translation>{name}, før deg</translation>
    </message>
    <message>
      <source>{name}, opposite</source>
      <translation>{name}, overfor</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} av {count}</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number} %</translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation>
        <numerusform>{n} kort</numerusform>
        <numerusform>{n} kort</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards are missing: {cards}.</source>
      <extracomment>{n} card is missing: {cards}.</extracomment>
      <translation>
        <numerusform>{n} kort mangler: {cards}.</numerusform>
        <numerusform>{n} kort mangler: {cards}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation>
        <numerusform>{n} kort igjen</numerusform>
        <numerusform>{n} kort igjen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days</source>
      <extracomment>{n} day</extracomment>
      <translation>
        <numerusform>{n} dag</numerusform>
        <numerusform>{n} dager</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} dag på rad</numerusform>
        <numerusform>{n} dager på rad</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} deals</source>
      <extracomment>{n} deal</extracomment>
      <translation>
        <numerusform>{n} giv</numerusform>
        <numerusform>{n} giver</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} from each</source>
      <extracomment>{n} from each</extracomment>
      <translation>
        <numerusform>{n} fra hver</numerusform>
        <numerusform>{n} fra hver</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} losses</source>
      <extracomment>{n} loss</extracomment>
      <translation>
        <numerusform>{n} tap</numerusform>
        <numerusform>{n} tap</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches could not be saved ({cause}). If you quit now, your latest moves in them are lost.</source>
      <extracomment>{n} match could not be saved ({cause}). If you quit now, your latest moves in it are lost.</extracomment>
      <translation>
        <numerusform>{n} parti kunne ikke lagres ({cause}). Avslutter du nå, går de siste trekkene dine tapt.</numerusform>
        <numerusform>{n} partier kunne ikke lagres ({cause}). Avslutter du nå, går de siste trekkene dine tapt.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches to go</source>
      <extracomment>{n} match to go</extracomment>
      <translation>
        <numerusform>{n} parti igjen</numerusform>
        <numerusform>{n} partier igjen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches were recovered.</source>
      <extracomment>{n} match was recovered.</extracomment>
      <translation>
        <numerusform>{n} parti ble berget.</numerusform>
        <numerusform>{n} partier ble berget.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} spiller</numerusform>
        <numerusform>{n} spillere</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} poeng</numerusform>
        <numerusform>{n} poeng</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} positions wait for another try.</source>
      <extracomment>{n} position waits for another try.</extracomment>
      <translation>
        <numerusform>{n} stilling venter på et nytt forsøk.</numerusform>
        <numerusform>{n} stillinger venter på et nytt forsøk.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} times in 10</source>
      <extracomment>once in 10</extracomment>
      <translation>
        <numerusform>{n} av 10 ganger</numerusform>
        <numerusform>{n} av 10 ganger</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} times in 100</source>
      <extracomment>once in 100</extracomment>
      <translation>
        <numerusform>{n} av 100 ganger</numerusform>
        <numerusform>{n} av 100 ganger</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} tricks</source>
      <extracomment>{n} trick</extracomment>
      <translation>
        <numerusform>{n} stikk</numerusform>
        <numerusform>{n} stikk</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} were hard to find.</source>
      <extracomment>{n} was hard to find.</extracomment>
      <translation>
        <numerusform>{n} var vanskelig å finne.</numerusform>
        <numerusform>{n} var vanskelige å finne.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} wins</source>
      <extracomment>{n} win</extracomment>
      <translation>
        <numerusform>{n} seier</numerusform>
        <numerusform>{n} seire</numerusform>
      </translation>
    </message>
    <message>
      <source>{order}, from row {row}, column {column}</source>
      <translation>{order}, fra rad {row}, kolonne {column}</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} og {last}</translation>
    </message>
    <message>
      <source>{other} can wait. First lead {best} to draw out the 3, which makes your ace good.</source>
      <translation>{other} kan vente. Spill først ut {best} for å drive ut treeren og gjøre esset ditt godt.</translation>
    </message>
    <message>
      <source>{other} gives up help that this hand needs. {best} wins the deal more often.</source>
      <translation>{other} gir avkall på hjelp som hånden trenger. {best} vinner given oftere.</translation>
    </message>
    <message>
      <source>{other} has {card} as cover, and can wait. First throw {best}, which could win a trick.</source>
      <translation>{other} har {card} som dekning og kan vente. Kast først {best}, som kan vinne et stikk.</translation>
    </message>
    <message>
      <source>{other} has {card} as cover, and can wait. Throw {best}: you cannot duck so well in that suit.</source>
      <translation>{other} har {card} som dekning og kan vente. Kast {best}: i den fargen dukker du ikke like godt.</translation>
    </message>
    <message>
      <source>{other} is guarded, so it needs no saving yet, and can take a trick of its own. Play {best}.</source>
      <translation>{other} er gardert, så det trenger ikke berges ennå, og kan ta sitt eget stikk. Spill {best}.</translation>
    </message>
    <message>
      <source>{other} is sound, and {best} is only a little better.</source>
      <translation>{other} er i orden, og {best} er bare litt bedre.</translation>
    </message>
    <message>
      <source>{other} may win, and a player with no {suit} can throw the ace of batons on it. Lead {best}.</source>
      <translation>{other} kan vinne, og en som er tom for {suit}, kan kaste esset i staver på stikket. Spill ut {best}.</translation>
    </message>
    <message>
      <source>{other} would probably be captured. Give up the lead with {best}, which is worth nothing.</source>
      <translation>{other} blir trolig fanget. Gi fra deg utspillet med {best}, som ikke er verdt noe.</translation>
    </message>
    <message>
      <source>{other} would probably win the trick, and count against you. Stay under with {best}.</source>
      <translation>{other} ville trolig vunnet stikket og telt mot deg. Legg under med {best}.</translation>
    </message>
    <message>
      <source>{own} against {others}</source>
      <translation>{own} mot {others}</translation>
    </message>
    <message>
      <source>{path} could not be written ({cause}).</source>
      <translation>{path} kunne ikke skrives ({cause}).</translation>
    </message>
    <message>
      <source>{played} and {best} are equal here: either will do.</source>
      <translation>Her er {played} og {best} likeverdige.</translation>
    </message>
    <message>
      <source>{played} costs no points, but partner would expect {best}.</source>
      <translation>{played} koster ingen poeng, men makker venter {best}.</translation>
    </message>
    <message>
      <source>{points} of {goal}</source>
      <translation>{points} av {goal}</translation>
    </message>
    <message>
      <source>{points} with {choice}</source>
      <translation>{points} med {choice}</translation>
    </message>
    <message>
      <source>{ranks} of {suit}</source>
      <translation>{ranks} i {suit}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} i {suit}</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{solved} of {count}</source>
      <translation>{solved} av {count}</translation>
    </message>
    <message>
      <source>{tally} solved</source>
      <translation>{tally} løst</translation>
    </message>
    <message>
      <source>{total}, out</source>
      <translation>{total}, ute</translation>
    </message>
    <message>
      <source>{value} is not a card (rank A 2-7 F C R, then suit d c s b)</source>
      <translation>{value} er ikke et kort (valør A 2-7 F C R, så farge d c s b)</translation>
    </message>
    <message>
      <source>{value} is not a decision</source>
      <translation>{value} er ikke et valg</translation>
    </message>
    <message>
      <source>{value} is not a signal (choose {choices})</source>
      <translation>{value} er ikke et signal (velg blant {choices})</translation>
    </message>
    <message>
      <source>{value} is not an accuso</source>
      <translation>{value} er ikke en melding</translation>
    </message>
    <message>
      <source>{value} is not known to this version</source>
      <translation>denne versjonen kjenner ikke {value}</translation>
    </message>
    <message>
      <source>{won} won ({shared} shared), {lost} lost</source>
      <translation>{won} vunnet ({shared} delt), {lost} tapt</translation>
    </message>
    <message>
      <source>{won} won, {lost} lost</source>
      <translation>{won} vunnet, {lost} tapt</translation>
    </message>
    <message>
      <source>“{signal}” cannot have gone with {card}: {cause}.</source>
      <translation>«{signal}» kan ikke ha fulgt {card}: {cause}.</translation>
    </message>
    <message>
      <source>“{signal}” needs another card of the suit</source>
      <translation>For å si «{signal}» må du ha flere kort i fargen</translation>
    </message>
    <message>
      <source>“{signal}” needs your last card of the suit</source>
      <translation>Du kan bare si «{signal}» med siste kort i fargen</translation>
    </message>
    <message>
      <source>“{signal}” shows more {suit}, but no 3, 2 or ace.</source>
      <translation>«{signal}» viser flere {suit}, men verken treer, toer eller ess.</translation>
    </message>
    <message>
      <source>“{signal}” shows the last card in {suit}.</source>
      <translation>«{signal}» viser at det er siste kort i {suit}.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} asks their partner for the best card of {suit}.</source>
      <translation>«{signal}»: {name} ber makker om det beste kortet i {suit}.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} asks you to play your best card of {suit}, and to return the suit.</source>
      <translation>«{signal}»: {name} ber om ditt beste kort i {suit}, og at du spiller fargen tilbake.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} has more {suit}, but not the top ones.</source>
      <translation>«{signal}»: {name} har flere {suit}, men ikke de høyeste.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} has no more {suit}.</source>
      <translation>«{signal}»: {name} har ikke flere {suit}.</translation>
    </message>
    <message>
      <source>“{text}” is not a card.</source>
      <translation>«{text}» er ikke et kort.</translation>
    </message>
    <message>
      <source>“{words}”</source>
      <translation>«{words}»</translation>
    </message>
  </context>
</TS>
