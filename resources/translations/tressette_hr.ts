<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hr" sourcelanguage="en">
  <context>
    <name>tressette</name>
    <message>
      <source>"{found}" is not allowed here; the rules impose "{expected}"</source>
      <translation>"{found}" ovdje nije dopušteno; pravila nalažu "{expected}"</translation>
    </message>
    <message>
      <source>&amp;About Tressette</source>
      <translation>&amp;O igri Tressette</translation>
    </message>
    <message>
      <source>&amp;Accusi</source>
      <translation>&amp;Akuže</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>&amp;Natrag</translation>
    </message>
    <message>
      <source>&amp;Club</source>
      <translation>&amp;Klub</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datoteka</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>&amp;Cijeli zaslon</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Igra</translation>
    </message>
    <message>
      <source>&amp;Game Log</source>
      <translation>&amp;Tijek igre</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>P&amp;omoć</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Savjet</translation>
    </message>
    <message>
      <source>&amp;Import Deck…</source>
      <translation>&amp;Uvezi mac…</translation>
    </message>
    <message>
      <source>&amp;Key to the Table</source>
      <translation>&amp;Legenda stola</translation>
    </message>
    <message>
      <source>&amp;Last Trick</source>
      <translation>&amp;Prošla ruka</translation>
    </message>
    <message>
      <source>&amp;Learn to Play…</source>
      <translation>&amp;Nauči igrati…</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation>&amp;Bez zvuka</translation>
    </message>
    <message>
      <source>&amp;New Match…</source>
      <translation>&amp;Nova partija…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Otvori…</translation>
    </message>
    <message>
      <source>&amp;Preferences…</source>
      <translation>&amp;Postavke…</translation>
    </message>
    <message>
      <source>&amp;Puzzles…</source>
      <translation>&amp;Zadaci…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Izađi</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Po&amp;novi</translation>
    </message>
    <message>
      <source>&amp;Rules and Keys</source>
      <translation>&amp;Pravila i tipke</translation>
    </message>
    <message>
      <source>&amp;Score Sheet</source>
      <translation>&amp;Rezultat</translation>
    </message>
    <message>
      <source>&amp;Tournament…</source>
      <translation>&amp;Turnir…</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Poništi</translation>
    </message>
    <message>
      <source>&amp;Unfinished Matches…</source>
      <translation>N&amp;edovršene partije…</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Prikaz</translation>
    </message>
    <message>
      <source>&amp;Where Are the Cards?</source>
      <translation>&amp;Gdje su karte?</translation>
    </message>
    <message>
      <source>&amp;Your Rating…</source>
      <translation>Tvoj &amp;rejting…</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>1.</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>2.</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>3.</translation>
    </message>
    <message>
      <source>3s, 2s and courts, ⅓ each</source>
      <translation>Trice, duje i figure, po ⅓</translation>
    </message>
    <message>
      <source>4th</source>
      <translation>4.</translation>
    </message>
    <message>
      <source>5th</source>
      <translation>5.</translation>
    </message>
    <message>
      <source>6th</source>
      <translation>6.</translation>
    </message>
    <message>
      <source>7th</source>
      <translation>7.</translation>
    </message>
    <message>
      <source>8th</source>
      <translation>8.</translation>
    </message>
    <message>
      <source>A 3 or a 2 is worth only a third. Its real work is to catch an ace. While the ace is out, let a cheap trick go and keep the card that beats it. But when the ace has no guard left, play from the top and it must fall.</source>
      <translation>Trica ili duja vrijedi samo belu. Pravi joj je posao uhvatiti asa. Dok je as u igri, pusti jeftinu ruku i zadrži kartu koja ga tuče. Ali kad as ostane bez čuvara, igraj odozgo i mora pasti.</translation>
    </message>
    <message>
      <source>A Lower Card…</source>
      <translation>Slabija karta…</translation>
    </message>
    <message>
      <source>A baton would have run into the ace, and the rest of the suit behind it. A low sword risks nothing, and lets your partner in.</source>
      <translation>Bašton bi naletio na asa i na ostatak boje iza njega. Mala špada ništa ne riskira, a pušta partnera da uzme.</translation>
    </message>
    <message>
      <source>A blank is led, and you are second. The 2 of swords could lose to the 3, or win nothing but blanks. So a low sword goes.</source>
      <translation>Otvorena je lišina, a ti igraš drugi. Duja špada može pasti pod tricu ili uzeti same lišine. Zato ide mala špada.</translation>
    </message>
    <message>
      <source>A busso asks for the best card, so the 3 or the 2 may well come next. Your ace can wait for a safer moment.</source>
      <translation>„Tučem” traži najjaču kartu, pa lako može doći trica ili duja. Tvoj as može pričekati sigurniji trenutak.</translation>
    </message>
    <message>
      <source>A busso asks for two things, and you have done only the first.</source>
      <translation>„Tučem” traži dvije stvari, a gotova je tek prva.</translation>
    </message>
    <message>
      <source>A busso asks for your best card. Anything lower would have let the last player’s ace win.</source>
      <translation>„Tučem” traži tvoju najjaču kartu. Na svaku nižu prošao bi as zadnjeg igrača.</translation>
    </message>
    <message>
      <source>A cappotto wins the match</source>
      <translation>Kapot dobiva partiju</translation>
    </message>
    <message>
      <source>A card loses only if somebody holds a higher one of its suit.</source>
      <translation>Karta gubi samo ako netko ima višu iste boje.</translation>
    </message>
    <message>
      <source>A card that matters to the advice</source>
      <translation>Karta važna za savjet</translation>
    </message>
    <message>
      <source>A chiamare</source>
      <translation>A chiamare</translation>
    </message>
    <message>
      <source>A court card is worth a third. Give a blank instead.</source>
      <translation>Figura vrijedi belu. Radije daj lišinu.</translation>
    </message>
    <message>
      <source>A cup is allowed, and you will play one in a moment. First try the marked card: no harm will come of it.</source>
      <translation>Kupu smiješ igrati, i odmah ćeš. Najprije probaj označenu kartu: ništa se loše neće dogoditi.</translation>
    </message>
    <message>
      <source>A deal number is a whole number of at most {digits} digits.</source>
      <translation>Broj dijeljenja cijeli je broj s najviše {digits} znamenki.</translation>
    </message>
    <message>
      <source>A deal that you set up is kept here until you delete it.</source>
      <translation>Dijeljenje koje postaviš ostaje ovdje dok ga ne izbrišeš.</translation>
    </message>
    <message>
      <source>A deck needs forty frames, and this grid has {count}. Add rows or columns.</source>
      <translation>Za mac treba četrdeset okvira, a ova ih mreža ima {count}. Dodaj retke ili stupce.</translation>
    </message>
    <message>
      <source>A finished trick stays for</source>
      <translation>Završena ruka ostaje na stolu</translation>
    </message>
    <message>
      <source>A first discard rejects that suit. Do not lead what your partner throws; lead what the opponents throw.</source>
      <translation>Prva odbačena karta znači da igrač tu boju ne želi. Ne otvaraj ono što odbacuje partner; otvaraj ono što odbacuju protivnici.</translation>
    </message>
    <message>
      <source>A first discard says “not this suit”. Two in one suit ask for it: low then high on your own side’s tricks, high then low on the opponents’. When you have nothing good to lead, go where your partner may be strong, never where an opponent knocked, and risk as little as you can.</source>
      <translation>Prva odbačena karta kaže „ne ovu boju”. Dvije iz iste boje traže je: niža pa viša na vaše ruke, viša pa niža na protivničke. Kad nemaš dobro otvaranje, idi onamo gdje bi partner mogao biti jak, nikad gdje je protivnik tukao, i riskiraj što manje.</translation>
    </message>
    <message>
      <source>A folder or a zip with a picture for each card,
or one picture with all the cards in rows.</source>
      <translation>Mapa ili zip sa slikom za svaku kartu,
ili jedna slika sa svim kartama u redovima.</translation>
    </message>
    <message>
      <source>A game for two. Each of you picks two of four packets as a hand. The rest lie on the table with the top card up, to be played from there or plucked into the hand.</source>
      <translation>Igra za dvoje. Svatko od svoje četiri hrpice bira dvije za igru. Ostale leže na stolu s otkrivenom gornjom kartom, koja se igra odande ili čupa.</translation>
    </message>
    <message>
      <source>A good start. Take 6 points, and each opponent pays you 1. Fall short, and you pay 1 to each. Try to keep a winner for the last trick, which brings a point and the monte.</source>
      <translation>Dobar početak. Skupiš li 6 punata, svaki ti protivnik plaća 1. Ne skupiš li, ti plaćaš svakome 1. Nastoj sačuvati jaku kartu za ultimu, koja nosi punat i monte.</translation>
    </message>
    <message>
      <source>A grid can have {limit} frames at most, and this one has {count}.</source>
      <translation>Mreža može imati najviše {limit} okvira, a ova ih ima {count}.</translation>
    </message>
    <message>
      <source>A hand under one point may be thrown in</source>
      <translation>Karte slabije od punta smiju se vratiti</translation>
    </message>
    <message>
      <source>A higher card may take it.</source>
      <translation>Jača je karta može uzeti.</translation>
    </message>
    <message>
      <source>A higher coin, but not one of your winners: the 6.</source>
      <translation>Veći dinar, ali ne onaj koji nosi ruku: šesticu.</translation>
    </message>
    <message>
      <source>A later player may well beat {best}, so be rid of it now. Keep {other} to duck later.</source>
      <translation>Netko iza tebe lako može prebiti {best:acc}, pa se te karte riješi sada. Čuvaj {other:acc} da se kasnije podvučeš.</translation>
    </message>
    <message>
      <source>A likely deal</source>
      <translation>Vjerojatan raspored</translation>
    </message>
    <message>
      <source>A lone card is tempting, but it opens a suit for the opponents. You have six swords with the 2 and the ace: knock with the 2, which either wins or draws the 3.</source>
      <translation>Sama karta mami, ali otvara boju protivnicima. Imaš šest špada s dujom i asom: tuci dujom, koja ili uzima ili izvlači tricu.</translation>
    </message>
    <message>
      <source>A match that you leave for another is kept here until you finish it.</source>
      <translation>Partija koju ostaviš zbog druge čuva se ovdje dok je ne dovršiš.</translation>
    </message>
    <message>
      <source>A monte!</source>
      <translation>Nove karte!</translation>
    </message>
    <message>
      <source>A new deal. Cards speak too, when you cannot follow suit. Your first discard tells your partner not to lead that suit. But two low cards of one suit, in the right order, ask for it.</source>
      <translation>Novo dijeljenje. I karte govore, kad ne možeš odgovoriti na boju. Prva odbačena karta kaže partneru da tu boju ne otvara. Ali dvije male karte iste boje, pravim redom, traže baš nju.</translation>
    </message>
    <message>
      <source>A numbered deal</source>
      <translation>Dijeljenje po broju</translation>
    </message>
    <message>
      <source>A packet with an ace, 2 or 3 on top can stay on the table, since you will pluck that card anyway. Play from your packets early, to free the cards beneath. Look at your opponent’s tops before you lead.</source>
      <translation>Hrpica s asom, dujom ili tricom na vrhu može ostati na stolu, jer ćeš tu kartu ionako čupnuti. Igraj s hrpica rano, da oslobodiš karte ispod. Prije otvaranja pogledaj protivnikove gornje karte.</translation>
    </message>
    <message>
      <source>A partner who knocks has a long suit, and your job is to help it run. Give your best card. If it wins, take any sure winners and lead the suit back, and do so again whenever you get in. Never be left with one high card that blocks it.</source>
      <translation>Partner koji tuče ima dugu boju, a tvoje je da joj pomogneš. Daj najjaču kartu. Ako uzme, pokupi sigurne ruke i vrati boju, i tako svaki put kad otvaraš. Nikad nemoj ostati s jednom visokom kartom koja je blokira.</translation>
    </message>
    <message>
      <source>A picture could not be converted. Nothing was changed.</source>
      <translation>Jednu sliku nije bilo moguće pretvoriti. Ništa nije promijenjeno.</translation>
    </message>
    <message>
      <source>A player is out at</source>
      <translation>Ispada se na</translation>
    </message>
    <message>
      <source>A player who has 51 at the end of a deal is out. The match ends there, and the lowest total wins. Equal lowest totals share the win.</source>
      <translation>Tko na kraju dijeljenja ima 51, ispada. Partija tada završava i pobjeđuje najmanji zbroj. Igrači s jednakim najmanjim zbrojem dijele pobjedu.</translation>
    </message>
    <message>
      <source>A player who scores all 21 points of a deal has made a sola, and does not add them. Instead, each of the others gets 21.</source>
      <translation>Tko uzme sve punte u dijeljenju, njih 21, napravio je solu i ne piše ih. Umjesto toga svaki od ostalih dobiva 21.</translation>
    </message>
    <message>
      <source>A player who takes a trick wins at once if, after both have drawn, their total, accusi and whole points taken reach the target. Nobody scores the last trick.</source>
      <translation>Igrač koji uzme ruku odmah pobjeđuje ako, nakon što oba peškaju, njegov zbroj, akuže i skupljeni cijeli punti dosegnu cilj. Ultima se ne piše nikome.</translation>
    </message>
    <message>
      <source>A puzzle</source>
      <translation>Zadatak</translation>
    </message>
    <message>
      <source>A sample of the table</source>
      <translation>Uzorak stola</translation>
    </message>
    <message>
      <source>A short lesson, labelled cards and gentle company.</source>
      <translation>Kratka lekcija, označene karte i blago društvo.</translation>
    </message>
    <message>
      <source>A side loses its accusi unless its cards and the last trick make a whole point. This also holds when a side goes out.</source>
      <translation>Par gubi akuže ako kartama i ultimom ne skupi cijeli punat. To vrijedi i kad jedan par izađe usred dijeljenja.</translation>
    </message>
    <message>
      <source>A side that takes a trick wins at once if its total, accusi and whole points taken reach the target, even if the other side has more. Nobody scores the last trick.</source>
      <translation>Par koji uzme ruku odmah pobjeđuje ako njegov zbroj, akuže i skupljeni cijeli punti dosegnu cilj, čak i ako drugi par ima više. Ultima se ne piše nikome.</translation>
    </message>
    <message>
      <source>A side that takes all ten tricks wins the match at once, whatever the score.</source>
      <translation>Par koji uzme svih deset ruku odmah dobiva partiju, bez obzira na rezultat.</translation>
    </message>
    <message>
      <source>A signal is no use when the others have none of the suit, when your partner is known to have none, or on the last trick.</source>
      <translation>Znak ničemu ne služi kad ostali nemaju te boje, kad se zna da je partner nema ili u ultimi.</translation>
    </message>
    <message>
      <source>A sola is threatened, and {other} helps it along. Play {best}.</source>
      <translation>Prijeti sola, a {other} joj pomaže. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>A sola is threatened. Go up with {best}: one small trick can stop the sola.</source>
      <translation>Prijeti sola. Idi gore {best:ins}: jedna mala ruka može je zaustaviti.</translation>
    </message>
    <message>
      <source>A sola is threatened. Keep {other}, which can stop the sola, and play {best}.</source>
      <translation>Prijeti sola. Čuvaj {other:acc}, jer je može zaustaviti, i igraj {best:acc}.</translation>
    </message>
    <message>
      <source>A sola is threatened. Play {best}, so that {card} can take a trick and stop it.</source>
      <translation>Prijeti sola. Igraj {best:acc}, da {card} može uzeti ruku i spriječiti je.</translation>
    </message>
    <message>
      <source>A suit that you lack is a way to be rid of bad cards, so empty a short suit early. Then throw what is likely to cost most. A high card with low ones beneath it can wait, since they cover it. A bare one cannot.</source>
      <translation>Boja koju nemaš prilika je da se riješiš loših karata, pa kratku boju isprazni rano. Zatim baci ono što će te vjerojatno najviše stajati. Visoka karta s malima ispod sebe može čekati, jer je one pokrivaju. Gola ne može.</translation>
    </message>
    <message>
      <source>A sword says “not swords”, and costs nothing. A baton would have warned your partner off your best suit.</source>
      <translation>Špada kaže „ne špade” i ništa ne stoji. Bašton bi partnera odvratio od tvoje najbolje boje.</translation>
    </message>
    <message>
      <source>A trend shows from {count} on.</source>
      <translation>Trend se vidi kad ih bude {count}.</translation>
    </message>
    <message>
      <source>A whole deal</source>
      <translation>Cijelo dijeljenje</translation>
    </message>
    <message>
      <source>A whole point is home, and the 3 and the 2 have no ace left to catch.</source>
      <translation>Cijeli punat je spašen, a trica i duja više nemaju asa koga bi uhvatile.</translation>
    </message>
    <message>
      <source>About Tressette</source>
      <translation>O igri Tressette</translation>
    </message>
    <message>
      <source>Accusi</source>
      <translation>Akuže</translation>
    </message>
    <message>
      <source>Accusi +{points}</source>
      <translation>Akuže +{points}</translation>
    </message>
    <message>
      <source>Accusi are announced</source>
      <translation>Akuže se objavljuju</translation>
    </message>
    <message>
      <source>Accusi are announced for everyone when the first trick ends, and the card just played still counts. They add up, and one card may serve in two. The suits are named, so everybody learns where those cards are.</source>
      <translation>Svačije se akuže objavljuju kad završi prva ruka, a računa se i upravo odigrana karta. Akuže se zbrajaju i ista karta može poslužiti u dvjema. Boje se imenuju, pa svi doznaju gdje su te karte.</translation>
    </message>
    <message>
      <source>Accusi count only with a point in cards</source>
      <translation>Akuže vrijede samo uz punat u kartama</translation>
    </message>
    <message>
      <source>Accusi score</source>
      <translation>Akuže se broje</translation>
    </message>
    <message>
      <source>Accusi…</source>
      <translation>Akuže…</translation>
    </message>
    <message>
      <source>Ace of batons</source>
      <translation>As baštona</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>Asovi</translation>
    </message>
    <message>
      <source>Add a point to the trick.</source>
      <translation>Dodaj punat u ovu ruku.</translation>
    </message>
    <message>
      <source>Add {worth} to the others</source>
      <translation>Dodaj {worth} ostalima</translation>
    </message>
    <message>
      <source>Adjust Grid…</source>
      <translation>Namjesti mrežu…</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Poslije</translation>
    </message>
    <message>
      <source>After each trick the winner draws a card, and then the other player does. Every card drawn is shown to both, so a good memory pays.</source>
      <translation>Nakon svake ruke kartu peška onaj tko ju je uzeo, a zatim i drugi igrač. Svaku peškanu kartu vide oba igrača, pa se dobro pamćenje isplati.</translation>
    </message>
    <message>
      <source>After nine deals the highest total wins. No rule book that we found settles the number of deals, the showing of the monte in a solo, or the tripling, so these are our own choices.</source>
      <translation>Nakon devet dijeljenja pobjeđuje najveći zbroj. Nijedna knjiga pravila koju smo našli ne određuje broj dijeljenja, pokazivanje montea u solu ni utrostručenje, pa je to naš izbor.</translation>
    </message>
    <message>
      <source>After that, each card that you draw scores every combination that it completes in your hand. So three aces score 3, and drawing the fourth while you still hold them scores 4 more.</source>
      <translation>Poslije toga svaka karta koju peškaš donosi svaku kombinaciju koju dopuni među tvojim kartama. Tako tri asa donose 3, a peškaš li četvrtog dok ih još držiš, dobivaš još 4.</translation>
    </message>
    <message>
      <source>After the first trick</source>
      <translation>Nakon prve ruke</translation>
    </message>
    <message>
      <source>After you: you defend</source>
      <translation>Poslije tebe: braniš se</translation>
    </message>
    <message>
      <source>Again you hold the 3 of batons, but this time you are last.</source>
      <translation>Opet imaš tricu baštona, ali ovaj put igraš na kraju.</translation>
    </message>
    <message>
      <source>Against {opponents}</source>
      <translation>Protiv tebe: {opponents}</translation>
    </message>
    <message>
      <source>All else is as in {game}, whose rules follow.</source>
      <translation>Sve ostalo je kao u igri {game}, čija pravila slijede.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Sve datoteke</translation>
    </message>
    <message>
      <source>All forty cards were recognised.</source>
      <translation>Prepoznato je svih četrdeset karata.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Sve igre</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Sve razine</translation>
    </message>
    <message>
      <source>All matches</source>
      <translation>Sve partije</translation>
    </message>
    <message>
      <source>All ten tricks with a guide, and then your first match.</source>
      <translation>Svih deset ruku uz vodiča, a onda tvoja prva partija.</translation>
    </message>
    <message>
      <source>All the other {suit} have been played.</source>
      <translation>Drugih {suit:gen} više nema.</translation>
    </message>
    <message>
      <source>All these games use the Italian pack: forty cards in four suits. No suit outranks another, and there are no trumps.</source>
      <translation>Sve se ove igre igraju talijanskim macem od četrdeset karata u četiri boje. Nijedna boja nije jača od druge i nema aduta.</translation>
    </message>
    <message>
      <source>Already played in {suit}: {cards}.</source>
      <translation>Već odigrano u {suit:dat}: {cards}.</translation>
    </message>
    <message>
      <source>Also known as Calabresella. Three players bid for the right to play alone against the other two, with or without the four cards of the monte. Six points of the eleven win the deal.</source>
      <translation>Poznat i kao Calabresella. Troje licitira za pravo da igra protiv ostalih dvoje, s četiri karte iz montea ili bez njih. Dijeljenje dobiva šest od jedanaest punata.</translation>
    </message>
    <message>
      <source>Also on offer: {files}</source>
      <translation>Nudi se još: {files}</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>Uvijek</translation>
    </message>
    <message>
      <source>Always add to the others</source>
      <translation>Uvijek se dodaje ostalima</translation>
    </message>
    <message>
      <source>An Ace, a 2 or a 3…</source>
      <translation>As, duja ili trica…</translation>
    </message>
    <message>
      <source>An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point.</source>
      <translation>As vrijedi jedan punat, svaka trica, duja i figura jednu belu (trećinu punta), a ultima još jedan punat.</translation>
    </message>
    <message>
      <source>An ace is worth one point. Each 3, 2 and court card is worth a third of a point. The 4, 5, 6 and 7 are blanks, worth nothing.</source>
      <translation>As vrijedi jedan punat. Svaka trica, duja i figura vrijedi jednu belu, to jest trećinu punta. Četvorka, petica, šestica i sedmica su lišine i ne vrijede ništa.</translation>
    </message>
    <message>
      <source>An ace is worth three court cards, but the 3 and the 2 both beat it. Play it when it is safe: when you are last and it wins, or on a trick that your partner is sure to take. On the opponents’ tricks, give nothing.</source>
      <translation>As vrijedi koliko tri figure, ali ga i trica i duja tuku. Odigraj ga kad je siguran: kad igraš na kraju i on uzima, ili na ruku koju partner sigurno nosi. Na protivničke ruke ne daj ništa.</translation>
    </message>
    <message>
      <source>An ace is worth three times as much as the cards that beat it. Keep your 3s and 2s to catch aces.</source>
      <translation>As vrijedi triput više od karata koje su jače od njega. Čuvaj trice i duje da njima hvataš asove.</translation>
    </message>
    <message>
      <source>An ace needs one small card beside it for each higher card still out, or it falls when they are led. These are its guards. A 2 needs one while the 3 is out, and a king that is to stop their suit needs up to three. When you discard, keep your guards and your winners.</source>
      <translation>As uza se treba po jednu malu kartu za svaku jaču koja je još u igri, inače pada kad se one odigraju. To su mu čuvari. Duja treba jednog dok je trica u igri, a kralj koji zaustavlja njihovu boju do tri. Kad odbacuješ, zadrži čuvare i sigurne karte.</translation>
    </message>
    <message>
      <source>An arrow marks the card that was led, and a crown the one that is taking the trick.</source>
      <translation>Strelica označava kartu kojom je ruka otvorena, a kruna onu koja je trenutačno nosi.</translation>
    </message>
    <message>
      <source>An even table</source>
      <translation>Ravnopravan stol</translation>
    </message>
    <message>
      <source>An example</source>
      <translation>Primjer</translation>
    </message>
    <message>
      <source>An opponent</source>
      <translation>Protivnik</translation>
    </message>
    <message>
      <source>An opponent has had to play the ace, which is a whole point. The 3 has gone.</source>
      <translation>Protivnik je morao dati asa, a to je cijeli punat. Trica je izašla.</translation>
    </message>
    <message>
      <source>An opponent has played the 3 of coins.</source>
      <translation>Protivnik je odigrao tricu dinara.</translation>
    </message>
    <message>
      <source>An opponent has {card}. Offer {best} now: it either gets home or forces that card out.</source>
      <translation>Protivnik ima {card:acc}. Ponudi sad {best:acc}: ili prolazi, ili izvlači tu kartu.</translation>
    </message>
    <message>
      <source>An opponent holds the 2, which could catch your ace. The dummy’s 3 makes this trick safe.</source>
      <translation>Protivnik ima duju, koja bi ti mogla uhvatiti asa. S mortovom tricom ova je ruka sigurna.</translation>
    </message>
    <message>
      <source>An opponent is running coins, and you have none. The 3 of cups is still out.</source>
      <translation>Protivnik niže dinare, a ti ih nemaš. Trica kupa još je u igri.</translation>
    </message>
    <message>
      <source>An opponent knocked in {suit}, so leading them plays into that long suit. Lead {best}.</source>
      <translation>Protivnik je tukao u {suit:dat}, pa otvaranjem te boje igraš u njegovu dugu boju. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Analiziraj</translation>
    </message>
    <message>
      <source>Animation speed</source>
      <translation>Brzina animacije</translation>
    </message>
    <message>
      <source>Announce your accusi</source>
      <translation>Objavi svoje akuže</translation>
    </message>
    <message>
      <source>Another Game…</source>
      <translation>Druga igra…</translation>
    </message>
    <message>
      <source>Another card would help you more. With the 3 of cups, your 2 and ace cannot be beaten.</source>
      <translation>Druga bi ti karta više pomogla. Uz tricu kupa, od tvoje duje i asa nitko nema jaču.</translation>
    </message>
    <message>
      <source>Another sword, and another trick for them. Give them nothing, and hold on to your 3.</source>
      <translation>Opet špada i opet njihova ruka. Ne daj im ništa i drži svoju tricu.</translation>
    </message>
    <message>
      <source>Answer a busso</source>
      <translation>Odgovori na „tučem”</translation>
    </message>
    <message>
      <source>Answer the busso</source>
      <translation>Odgovori na tučem</translation>
    </message>
    <message>
      <source>Answer the busso.</source>
      <translation>Odgovori na „tučem”.</translation>
    </message>
    <message>
      <source>Answer, return the suit, and get out of its way.</source>
      <translation>Odgovori, vrati boju i skloni joj se s puta.</translation>
    </message>
    <message>
      <source>Answers the busso, which asked for the best card in {suit}.</source>
      <translation>Odgovara na „tučem”, koje je tražilo najjaču kartu u {suit:dat}.</translation>
    </message>
    <message>
      <source>Anticlockwise</source>
      <translation>Suprotno od kazaljke</translation>
    </message>
    <message>
      <source>Any accusi?</source>
      <translation>Akuže?</translation>
    </message>
    <message>
      <source>Any card will do here.</source>
      <translation>Ovdje je svaka karta dobra.</translation>
    </message>
    <message>
      <source>As Match Records (zip)…</source>
      <translation>Kao zapise partija (zip)…</translation>
    </message>
    <message>
      <source>As a Spreadsheet (CSV with Commas)…</source>
      <translation>Kao tablicu (CSV sa zarezima)…</translation>
    </message>
    <message>
      <source>As a Spreadsheet for Italian or Norwegian Excel (CSV with Semicolons)…</source>
      <translation>Kao tablicu za hrvatski Excel (CSV s točkom sa zarezom)…</translation>
    </message>
    <message>
      <source>As in Dalmatia and Istria: clockwise, and best with Triestine cards.</source>
      <translation>Kao u Dalmaciji i Istri: u smjeru kazaljke, najbolje s trieštinama.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Kao u sustavu</translation>
    </message>
    <message>
      <source>Ask about another player’s card</source>
      <translation>Pitaj za kartu drugog igrača</translation>
    </message>
    <message>
      <source>Ask for a hint</source>
      <translation>Zatraži savjet</translation>
    </message>
    <message>
      <source>At any time</source>
      <translation>U svakom trenutku</translation>
    </message>
    <message>
      <source>At the start of your turn, any ace, 2 or 3 on top of your packets goes into your hand, and so does any that it uncovers. Your opponent sees which cards go. One that you uncover by playing waits for your next turn.</source>
      <translation>Kad dođeš na red, uzimaš među svoje karte svakog asa, duju ili tricu s vrha svojih hrpica, kao i one koji se time otkriju. Protivnik vidi koje karte uzimaš. Karta koju otkriješ igranjem čeka da opet dođeš na red.</translation>
    </message>
    <message>
      <source>At the table</source>
      <translation>Za stolom</translation>
    </message>
    <message>
      <source>Auction</source>
      <translation>Licitacija</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Natrag</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Poleđina</translation>
    </message>
    <message>
      <source>Back to the Club</source>
      <translation>Natrag u klub</translation>
    </message>
    <message>
      <source>Back to the Real Deal</source>
      <translation>Natrag na pravo dijeljenje</translation>
    </message>
    <message>
      <source>Back to your partner’s suit. Your 3 of swords can wait: it is there to catch an ace, and to get you in again.</source>
      <translation>Natrag u partnerovu boju. Trica špada može čekati: tu je da uhvati asa i da ti vrati otvaranje.</translation>
    </message>
    <message>
      <source>Back: {origin}</source>
      <translation>Poleđina: {origin}</translation>
    </message>
    <message>
      <source>Batons are led, and you hold the 3. One player comes after you.</source>
      <translation>Igraju se baštoni, a ti imaš tricu. Nakon tebe igra još jedan igrač.</translation>
    </message>
    <message>
      <source>Batons are led. You must follow suit, even while there is a stock.</source>
      <translation>Otvoreni su baštoni. Moraš odgovoriti na boju, i dok još ima talona.</translation>
    </message>
    <message>
      <source>Batons were led, and the knave is winning. One of your batons can beat him.</source>
      <translation>Otvoreni su baštoni i zasad nosi fanat. Jedan od tvojih baštona jači je od njega.</translation>
    </message>
    <message>
      <source>Be rid of {best} while the others can probably follow. Keep {other} to get off lead later.</source>
      <translation>Potroši {best:acc} dok drugi vjerojatno odgovaraju. Čuvaj {other:acc} da se kasnije riješiš otvaranja.</translation>
    </message>
    <message>
      <source>Before you: you defend</source>
      <translation>Prije tebe: braniš se</translation>
    </message>
    <message>
      <source>Begin to ask for coins.</source>
      <translation>Počni tražiti dinare.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Početnik</translation>
    </message>
    <message>
      <source>Being stuck on lead</source>
      <translation>Prisilno otvaranje</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Najbolje</translation>
    </message>
    <message>
      <source>Best
streak</source>
      <translation>Najbolji
niz</translation>
    </message>
    <message>
      <source>Better</source>
      <comment>a card</comment>
      <translation>Bolja</translation>
    </message>
    <message>
      <source>Better this ace than the ace of batons later. Spend {best} now, and keep {other} to duck.</source>
      <translation>Bolje ovaj as nego as baštona poslije. Potroši {best:acc} sada, a {other:acc} čuvaj da se podvučeš.</translation>
    </message>
    <message>
      <source>Between {played} and {best} it is too close to call.</source>
      <translation>Razlika između {played:gen} i {best:gen} premala je da bi se moglo presuditi.</translation>
    </message>
    <message>
      <source>Beware of high batons</source>
      <translation>Čuvaj se visokih baštona</translation>
    </message>
    <message>
      <source>Bid chiamo, which lets you call a card.</source>
      <translation>Licitiraj chiamo, uz koji smiješ zvati kartu.</translation>
    </message>
    <message>
      <source>Bid if you can take 6 of the 11 points alone.</source>
      <translation>Licitiraj ako bez partnera možeš uzeti 6 od 11 punata.</translation>
    </message>
    <message>
      <source>Bid with a long suit and top cards in the others, and call the 3 or 2 that your long suit lacks. Discard points only if you expect to take the last trick. In defence, put your aces on your partner’s tricks.</source>
      <translation>Licitiraj s dugom bojom i jakim kartama u ostalima, a zovi tricu ili duju koja dugoj boji nedostaje. Punte odbacuj samo ako očekuješ da ćeš uzeti ultimu. U obrani stavljaj aseve na partnerove ruke.</translation>
    </message>
    <message>
      <source>Bid with the buttons above your hand, and call a card by clicking its picture. To give or discard, click the cards and then Confirm. Click a card again to take it back.</source>
      <translation>Licitiraj gumbima iznad svojih karata, a kartu zovi klikom na njezinu sliku. Za davanje ili odbacivanje klikni karte pa Potvrdi. Ponovnim klikom kartu vraćaš.</translation>
    </message>
    <message>
      <source>Bid, call a card and play alone against two.</source>
      <translation>Licitiraj, zovi kartu i igraj protiv dvoje.</translation>
    </message>
    <message>
      <source>Bidding</source>
      <translation>Licitiranje</translation>
    </message>
    <message>
      <source>Blue felt</source>
      <translation>Plava čoha</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Gruba greška</translation>
    </message>
    <message>
      <source>Both aces are home, and the lead is in your own hand. Always play the two hands as one, and think which of them should lead next.</source>
      <translation>Oba su asa spašena, a otvaraš iz svojih karata. Svoje i mortove karte uvijek igraj kao cjelinu i razmisli iz kojih je bolje sljedeći put otvoriti.</translation>
    </message>
    <message>
      <source>Bottom margin</source>
      <translation>Donji rub</translation>
    </message>
    <message>
      <source>Bring the ace home</source>
      <translation>Spasi asa</translation>
    </message>
    <message>
      <source>Bringing aces home</source>
      <translation>Kako spasiti asa</translation>
    </message>
    <message>
      <source>Bringing your matches over to this version…</source>
      <translation>Tvoje se partije prenose u ovu verziju…</translation>
    </message>
    <message>
      <source>Busso</source>
      <translation>Tučem</translation>
    </message>
    <message>
      <source>Busso asks for your best card of the suit, even when that is the ace. Trust your partner.</source>
      <translation>„Tučem” traži tvoju najjaču kartu te boje, čak i kad je to as. Vjeruj partneru.</translation>
    </message>
    <message>
      <source>Busso may be said with any lead. Volo needs your last card of the suit, and striscio needs at least one more.</source>
      <translation>„Tučem” se smije reći uz svako otvaranje. „Volo” ide samo uz zadnju kartu u boji, a za „strišo” treba imati bar još jednu.</translation>
    </message>
    <message>
      <source>Busso opens a suit, and asks for an honour that you lack. Always knock from four or more cards with the 3 or the 2, so that silence denies them. You may also knock from three such cards, or from five with the ace.</source>
      <translation>„Tučem” otvara boju i traži veliku kartu koja ti nedostaje. Uvijek tuci s četiri ili više karata među kojima je trica ili duja, tako da šutnja znači da ih nemaš. Smiješ tući i s tri takve karte, ili s pet uz asa.</translation>
    </message>
    <message>
      <source>By each on their own turn</source>
      <translation>Svatko na svom redu</translation>
    </message>
    <message>
      <source>By game and level</source>
      <translation>Po igri i razini</translation>
    </message>
    <message>
      <source>By number: A 2 … F C R</source>
      <translation>Po broju: A 2 … F C R</translation>
    </message>
    <message>
      <source>By number: R C F … 2 A</source>
      <translation>Po broju: R C F … 2 A</translation>
    </message>
    <message>
      <source>By technique</source>
      <translation>Po tehnikama</translation>
    </message>
    <message>
      <source>Call a 3, and find out who your partner is.</source>
      <translation>Zovi tricu i otkrij tko ti je partner.</translation>
    </message>
    <message>
      <source>Call a 3: its holder is your secret partner.</source>
      <translation>Zovi tricu: tko je ima, tajni ti je partner.</translation>
    </message>
    <message>
      <source>Call a card and take the monte</source>
      <translation>Zoveš kartu i uzimaš monte</translation>
    </message>
    <message>
      <source>Call a card by clicking its picture. Until it is played, tricks and points are shown player by player, so that nothing gives the partner away.</source>
      <translation>Kartu zovi klikom na njezinu sliku. Dok se ona ne odigra, ruke i punti prikazuju se za svakog igrača posebno, da ništa ne oda partnera.</translation>
    </message>
    <message>
      <source>Call a card: whoever holds it is your secret partner</source>
      <translation>Zovi kartu: tko je ima, tajni ti je partner</translation>
    </message>
    <message>
      <source>Call a card: whoever holds it must hand it over</source>
      <translation>Zovi kartu: tko je ima, mora ti je dati</translation>
    </message>
    <message>
      <source>Call the 3 of a short suit in which you hold the 2 or the ace. Watch who puts points on whose tricks. As the secret partner, give your aces to the caller: a point is worth more than the secret.</source>
      <translation>Zovi tricu kratke boje u kojoj imaš duju ili asa. Prati tko na čije ruke stavlja punte. Kao tajni partner daj aseve zvaču: punat vrijedi više od tajne.</translation>
    </message>
    <message>
      <source>Call the 3 that could beat your 2.</source>
      <translation>Zovi tricu koja je jača od tvoje duje.</translation>
    </message>
    <message>
      <source>Call the card that your cups need.</source>
      <translation>Zovi kartu koja treba tvojim kupama.</translation>
    </message>
    <message>
      <source>Call the highest card that you lack in the suit: {best}, not {other}.</source>
      <translation>Zovi najvišu kartu koja ti nedostaje u boji: {best:acc}, a ne {other:acc}.</translation>
    </message>
    <message>
      <source>Call the right card</source>
      <translation>Zovi pravu kartu</translation>
    </message>
    <message>
      <source>Call {best}: at the head of your long {suit}, it helps the small ones take tricks.</source>
      <translation>Zovi {best:acc}: na čelu tvojih dugih {suit:gen} pomaže i malima da nose.</translation>
    </message>
    <message>
      <source>Call {best}: in an opponent’s hand it could capture {card}, which is bare.</source>
      <translation>Zovi {best:acc}: kod protivnika može uhvatiti {card:acc}, a ta je karta sama.</translation>
    </message>
    <message>
      <source>Call {best}: in an opponent’s hand it could capture {card}, which is short of guards.</source>
      <translation>Zovi {best:acc}: kod protivnika može uhvatiti {card:acc}, koji ima premalo pratnje.</translation>
    </message>
    <message>
      <source>Call {best}: it goes with {card}, and makes your {suit} strong.</source>
      <translation>Zovi {best:acc}: ide uz {card:acc} i jača tvoje {suit:acc}.</translation>
    </message>
    <message>
      <source>Call {best}: with {card} in your hand, your side then has the two top {suit}.</source>
      <translation>Zovi {best:acc}: uz {card:acc} u tvojoj ruci, tvoj par ima dvije najjače karte u {suit:dat}.</translation>
    </message>
    <message>
      <source>Call {best}: you have nothing else to stop the other side from running {suit}.</source>
      <translation>Zovi {best:acc}: ničim drugim ne možeš zaustaviti protivnike u {suit:dat}.</translation>
    </message>
    <message>
      <source>Call {card}</source>
      <translation>Zovi {card:acc}</translation>
    </message>
    <message>
      <source>Called</source>
      <comment>a card</comment>
      <translation>Zvana</translation>
    </message>
    <message>
      <source>Called</source>
      <comment>the partner</comment>
      <translation>Zvani</translation>
    </message>
    <message>
      <source>Caller</source>
      <translation>Zvač</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Odustani</translation>
    </message>
    <message>
      <source>Cannot be read</source>
      <translation>Ne može se pročitati</translation>
    </message>
    <message>
      <source>Cannot save in {folder} ({cause}). Nothing was changed.</source>
      <translation>Nije moguće spremati u mapu {folder} ({cause}). Ništa nije promijenjeno.</translation>
    </message>
    <message>
      <source>Cannot save in {folder} ({cause}). You can play on, and the game keeps trying; Save As keeps this match elsewhere.</source>
      <translation>Nije moguće spremati u mapu {folder} ({cause}). Možeš igrati dalje, a igra će i dalje pokušavati; naredbom „Spremi kao” partiju možeš sačuvati drugdje.</translation>
    </message>
    <message>
      <source>Cappotti</source>
      <translation>Kapoti</translation>
    </message>
    <message>
      <source>Cappotto</source>
      <translation>Kapot</translation>
    </message>
    <message>
      <source>Cappottone</source>
      <translation>Veliki kapot</translation>
    </message>
    <message>
      <source>Card &amp;Counter</source>
      <translation>Brojač &amp;karata</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Poleđina karata</translation>
    </message>
    <message>
      <source>Card points</source>
      <translation>Punti iz karata</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Kartaški stol</translation>
    </message>
    <message>
      <source>Cash {best} first. {other} would probably lose the lead, and you may not get it back in time.</source>
      <translation>Prvo odigraj {best:acc}. Uz {other:acc} vjerojatno gubiš potez, a možda ga nećeš vratiti na vrijeme.</translation>
    </message>
    <message>
      <source>Cash {best} now: it is sure to win, and partner, who has no {suit}, can throw points on it.</source>
      <translation>Odigraj sad {best:acc}: sigurno uzima, a partner, koji nema {suit:gen}, može na tu ruku baciti punte.</translation>
    </message>
    <message>
      <source>Cash {best} while you have the lead. It is good now, and may get no other turn.</source>
      <translation>Odigraj {best:acc} dok si na potezu. Sad sigurno nosi, a druge prilike možda neće biti.</translation>
    </message>
    <message>
      <source>Cash {best}: it is a sure trick, and partner may have an ace to put on it.</source>
      <translation>Odigraj {best:acc}: ruka je sigurna, a partner možda ima asa da je napuni.</translation>
    </message>
    <message>
      <source>Cash {best}: it is sure to win, and the ace falls under it if it is bare.</source>
      <translation>Odigraj {best:acc}: sigurno uzima, a as pada ako je sam.</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>Amater</translation>
    </message>
    <message>
      <source>Catch the ace.</source>
      <translation>Uhvati asa.</translation>
    </message>
    <message>
      <source>Catching their aces</source>
      <translation>Lov na aseve</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Izazov</translation>
    </message>
    <message>
      <source>Challenge from {name}</source>
      <translation>Izazov: {name}</translation>
    </message>
    <message>
      <source>Change Places with {name}</source>
      <translation>Zamijeni mjesto: {name}</translation>
    </message>
    <message>
      <source>Change the hands, the dealer, the score or the rules</source>
      <translation>Promijeni karte, djelitelja, rezultat ili pravila</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Promijeni…</translation>
    </message>
    <message>
      <source>Chart of expected points</source>
      <translation>Grafikon očekivanih punata</translation>
    </message>
    <message>
      <source>Chart: {figure}</source>
      <translation>Grafikon: {figure}</translation>
    </message>
    <message>
      <source>Check it, then confirm below.</source>
      <translation>Provjeri pa potvrdi ispod.</translation>
    </message>
    <message>
      <source>Chiamo</source>
      <translation>Chiamo</translation>
    </message>
    <message>
      <source>Choices before the play</source>
      <translation>Odluke prije igre</translation>
    </message>
    <message>
      <source>Choose Busso, then lead the 5 of coins.</source>
      <translation>Odaberi Tučem, pa otvori peticom dinara.</translation>
    </message>
    <message>
      <source>Choose Folder…</source>
      <translation>Odaberi mapu…</translation>
    </message>
    <message>
      <source>Choose Zip or Sheet…</source>
      <translation>Odaberi zip ili arak…</translation>
    </message>
    <message>
      <source>Choose a Folder of Cards</source>
      <translation>Odaberi mapu s kartama</translation>
    </message>
    <message>
      <source>Choose a Zip or a Sheet of Cards</source>
      <translation>Odaberi zip ili arak s kartama</translation>
    </message>
    <message>
      <source>Choose a baton that is worth nothing, and confirm.</source>
      <translation>Odaberi bašton koji ništa ne vrijedi i potvrdi.</translation>
    </message>
    <message>
      <source>Choose a card</source>
      <translation>Odaberi kartu</translation>
    </message>
    <message>
      <source>Choose a card for {name}</source>
      <translation>Odaberi kartu koju igra {name}</translation>
    </message>
    <message>
      <source>Choose a card to give {name} in return</source>
      <translation>Odaberi kartu koju {name} dobiva zauzvrat</translation>
    </message>
    <message>
      <source>Choose another card to correct this one</source>
      <translation>Za ispravak odaberi drugu kartu</translation>
    </message>
    <message>
      <source>Choose another game or level above.</source>
      <translation>Gore odaberi drugu igru ili razinu.</translation>
    </message>
    <message>
      <source>Choose for yourself</source>
      <translation>Odaberi za sebe</translation>
    </message>
    <message>
      <source>Choose four cards for the monte. It goes with the last trick</source>
      <translation>Odaberi četiri karte za monte. Nosi ga ultima</translation>
    </message>
    <message>
      <source>Choose how your sola is scored.</source>
      <translation>Odaberi kako se piše tvoja sola.</translation>
    </message>
    <message>
      <source>Choose one of the first ten cards, from the left</source>
      <translation>Odaberi jednu od prvih deset karata, slijeva</translation>
    </message>
    <message>
      <source>Choose one of those two.</source>
      <translation>Odaberi jednu od te dvije.</translation>
    </message>
    <message>
      <source>Choose the first or the last card</source>
      <translation>Odaberi prvu ili zadnju kartu</translation>
    </message>
    <message>
      <source>Choose the two packets with blanks on top, and confirm.</source>
      <translation>Odaberi dvije hrpice s lišinama na vrhu i potvrdi.</translation>
    </message>
    <message>
      <source>Choose two packets for your hand. The other two stay on the table</source>
      <translation>Odaberi dvije hrpice koje uzimaš. Druge dvije ostaju na stolu</translation>
    </message>
    <message>
      <source>Choose your four batons, and confirm.</source>
      <translation>Odaberi svoja četiri baštona i potvrdi.</translation>
    </message>
    <message>
      <source>Choose {best}. Its gain over {other} lies deep in the play, and no simple rule explains it.</source>
      <translation>Odaberi {best:acc}. Prednost pred {other:ins} leži duboko u igri i ne objašnjava je nijedno jednostavno pravilo.</translation>
    </message>
    <message>
      <source>Choose {best}. No simple rule says why, but {thing} then turns out better for you.</source>
      <translation>Odaberi {best:acc}. Nema jednostavnog pravila, ali {thing} tada češće ide tebi u prilog.</translation>
    </message>
    <message>
      <source>Choose {cards}.</source>
      <translation>Odaberi {cards:acc}.</translation>
    </message>
    <message>
      <source>Chosen, and yet to be confirmed</source>
      <translation>Odabrana, još nepotvrđena</translation>
    </message>
    <message>
      <source>Claim the rest, when none of your cards can be beaten</source>
      <translation>Uzmi sve preostale ruke kad od tvojih karata nema jačih</translation>
    </message>
    <message>
      <source>Clear</source>
      <comment>a hand</comment>
      <translation>Isprazni</translation>
    </message>
    <message>
      <source>Clear</source>
      <comment>name of a deck</comment>
      <translation>Pregledne</translation>
    </message>
    <message>
      <source>Clear History</source>
      <translation>Izbriši povijest</translation>
    </message>
    <message>
      <source>Clear History…</source>
      <translation>Izbriši povijest…</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>Oslobodi stol</translation>
    </message>
    <message>
      <source>Clear the hand if you do not know it all.</source>
      <translation>Isprazni ih ako ne znaš sve.</translation>
    </message>
    <message>
      <source>Click Busso or press {key}, then lead the 5 or 6 of coins.</source>
      <translation>Klikni Tučem ili pritisni {key}, pa otvori peticom ili šesticom dinara.</translation>
    </message>
    <message>
      <source>Click a card twice to play it</source>
      <translation>Karta se igra s dva klika</translation>
    </message>
    <message>
      <source>Click a heading to change it, or two cards to swap them.</source>
      <translation>Klikni zaglavlje da ga promijeniš ili dvije karte da ih zamijeniš.</translation>
    </message>
    <message>
      <source>Click it, or drag it to the middle. In Preferences you can ask for a second click to confirm.</source>
      <translation>Klikni je ili je povuci na sredinu. U Postavkama možeš zatražiti drugi klik za potvrdu.</translation>
    </message>
    <message>
      <source>Click the 3 of coins. Or choose it with the arrow keys and press Enter.</source>
      <translation>Klikni tricu dinara. Ili je odaberi strelicama i pritisni Enter.</translation>
    </message>
    <message>
      <source>Click the table to cut short the dealing or a pause.</source>
      <translation>Klikni na stol da skratiš dijeljenje ili stanku.</translation>
    </message>
    <message>
      <source>Click {signal} or press {key}, then lead a sword.</source>
      <translation>Klikni {signal} ili pritisni {key}, pa otvori špadom.</translation>
    </message>
    <message>
      <source>Clockwise</source>
      <translation>U smjeru kazaljke</translation>
    </message>
    <message>
      <source>Clockwise, the player on the dealer’s left leads, and the deal passes to the left.</source>
      <translation>U smjeru kazaljke na satu otvara igrač lijevo od djelitelja, a dijeljenje prelazi ulijevo.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Zatvori</translation>
    </message>
    <message>
      <source>Club</source>
      <translation>Klub</translation>
    </message>
    <message>
      <source>Clues</source>
      <translation>Tragovi</translation>
    </message>
    <message>
      <source>Coins have been played twice, and you are on lead. See which coins are still out.</source>
      <translation>Dinari su igrani dvaput, a ti otvaraš. Pogledaj koji su dinari još u igri.</translation>
    </message>
    <message>
      <source>Col morto</source>
      <translation>Col morto</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Stupci</translation>
    </message>
    <message>
      <source>Combinations that score, and what they give away.</source>
      <translation>Kombinacije koje nose punte i što se njima odaje.</translation>
    </message>
    <message>
      <source>Complete a point</source>
      <translation>Dovrši punat</translation>
    </message>
    <message>
      <source>Complete your sola.</source>
      <translation>Dovrši solu.</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Potvrdi</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Sadržaj</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Dalje</translation>
    </message>
    <message>
      <source>Continue</source>
      <comment>a match</comment>
      <translation>Nastavi</translation>
    </message>
    <message>
      <source>Continue My Match</source>
      <translation>Nastavi partiju</translation>
    </message>
    <message>
      <source>Continue Round {number}</source>
      <translation>Nastavi {number}. kolo</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Kopirano</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopiraj</translation>
    </message>
    <message>
      <source>Copy Line</source>
      <translation>Kopiraj redak</translation>
    </message>
    <message>
      <source>Copy Picture</source>
      <translation>Kopiraj sliku</translation>
    </message>
    <message>
      <source>Copy Result</source>
      <translation>Kopiraj rezultat</translation>
    </message>
    <message>
      <source>Copy the Match Record</source>
      <translation>Kopiraj zapis partije</translation>
    </message>
    <message>
      <source>Corner indices</source>
      <translation>Oznake u kutovima</translation>
    </message>
    <message>
      <source>Cost a deal</source>
      <translation>Cijena po dijeljenju</translation>
    </message>
    <message>
      <source>Cost of
mistakes</source>
      <translation>Cijena
grešaka</translation>
    </message>
    <message>
      <source>Cost of mistakes</source>
      <translation>Cijena grešaka</translation>
    </message>
    <message>
      <source>Count the thirds: only whole points score, and {best} is likelier to complete one.</source>
      <translation>Broji bele: vrijede samo cijeli punti, a uz {best:acc} lakše ćeš dovršiti jedan.</translation>
    </message>
    <message>
      <source>Counting a suit</source>
      <translation>Brojenje boje</translation>
    </message>
    <message>
      <source>Counts one third</source>
      <translation>Vrijedi jednu belu</translation>
    </message>
    <message>
      <source>Counts the cards, except when a story comes to mind.</source>
      <translation>Broji karte, osim kad mu padne na pamet neka priča.</translation>
    </message>
    <message>
      <source>Court cards, 2s and 3s</source>
      <translation>Figure, duje i trice</translation>
    </message>
    <message>
      <source>Cups are led again. The player on your right, who comes after you, had none last time.</source>
      <translation>Opet se igraju kupe. Igrač zdesna, koji igra nakon tebe, prošli ih put nije imao.</translation>
    </message>
    <message>
      <source>Cups are led, and the 2 is winning.</source>
      <translation>Igraju se kupe, a zasad uzima duja.</translation>
    </message>
    <message>
      <source>Cups were led, and you hold two cups. See what happens if you break the rule.</source>
      <translation>Otvorene su kupe, a ti imaš dvije. Pogledaj što će biti ako prekršiš pravilo.</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Trenutačni niz</translation>
    </message>
    <message>
      <source>Daily deals</source>
      <translation>Dijeljenja dana</translation>
    </message>
    <message>
      <source>Damaged, or not the shape of a card: {files}.</source>
      <translation>Ove su slike oštećene ili nemaju oblik karte: {files}.</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Tamno</translation>
    </message>
    <message>
      <source>Dashes: all cards open.</source>
      <translation>Crtkano: s otvorenim kartama.</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Day to play</source>
      <translation>Dan koji igraš</translation>
    </message>
    <message>
      <source>Days played</source>
      <translation>Odigrani dani</translation>
    </message>
    <message>
      <source>Deal</source>
      <comment>heading of a column</comment>
      <translation>Dijeljenje</translation>
    </message>
    <message>
      <source>Deal Again</source>
      <translation>Podijeli ponovno</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Broj dijeljenja</translation>
    </message>
    <message>
      <source>Deal to review</source>
      <translation>Dijeljenje za analizu</translation>
    </message>
    <message>
      <source>Deal {count}</source>
      <translation>{count}. dijeljenje</translation>
    </message>
    <message>
      <source>Deal {count} of {deals}</source>
      <translation>{count}. dijeljenje od {deals}</translation>
    </message>
    <message>
      <source>Deal {count}. You are the dealer.</source>
      <translation>{count}. dijeljenje. Ti dijeliš.</translation>
    </message>
    <message>
      <source>Deal {count}. {name} is the dealer.</source>
      <translation>{count}. dijeljenje. Dijeli {name}.</translation>
    </message>
    <message>
      <source>Deal {deal}, trick {trick}</source>
      <translation>{deal}. dijeljenje, {trick}. ruka</translation>
    </message>
    <message>
      <source>Dealer</source>
      <translation>Djelitelj</translation>
    </message>
    <message>
      <source>Dealing and play go anticlockwise. The first dealer is drawn by lot, and the deal then passes to the right. Where the house rules say clockwise, read left for right.</source>
      <translation>Dijeli se i igra suprotno od kazaljke na satu. Prvi se djelitelj bira ždrijebom, a zatim dijeljenje prelazi udesno. Ako se po kućnim pravilima igra u smjeru kazaljke, umjesto „desno” čitaj „lijevo”.</translation>
    </message>
    <message>
      <source>Deals
reviewed</source>
      <translation>Analizirana
dijeljenja</translation>
    </message>
    <message>
      <source>Deals are never rigged, and the computer never sees a hidden card.</source>
      <translation>Karte nikad nisu namještene, a računalo nikad ne vidi skrivenu kartu.</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Mac karata</translation>
    </message>
    <message>
      <source>Decks found</source>
      <translation>Pronađeni macevi</translation>
    </message>
    <message>
      <source>Declare</source>
      <translation>Akužaj</translation>
    </message>
    <message>
      <source>Declare before you play: accusi that are not declared score nothing.</source>
      <translation>Prijavi prije nego odigraš: neprijavljena akuža ne vrijedi ništa.</translation>
    </message>
    <message>
      <source>Declare my accusi for me, where the rules ask for it</source>
      <translation>Akužaj umjesto mene kad pravila to traže</translation>
    </message>
    <message>
      <source>Declare your accusi</source>
      <translation>Prijavi akuže</translation>
    </message>
    <message>
      <source>Declare your accusi before you play, or lose them</source>
      <translation>Akužaj prije nego što odigraš, inače akuže propadaju</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Izbriši</translation>
    </message>
    <message numerus="yes">
      <source>Delete all {count} matches in your history, and their statistics? This cannot be undone.</source>
      <extracomment>Delete the {count} match in your history, and its statistics? This cannot be undone.</extracomment>
      <translation>
        <numerusform>Želiš li iz povijesti izbrisati {count} partiju i svu statistiku? To se ne može poništiti.</numerusform>
        <numerusform>Želiš li iz povijesti izbrisati sve {count} partije i njihovu statistiku? To se ne može poništiti.</numerusform>
        <numerusform>Želiš li iz povijesti izbrisati svih {count} partija i njihovu statistiku? To se ne može poništiti.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete from Here</source>
      <translation>Izbriši odavde</translation>
    </message>
    <message>
      <source>Delete this unfinished match? This cannot be undone.</source>
      <translation>Želiš li izbrisati ovu nedovršenu partiju? To se ne može poništiti.</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Izbriši…</translation>
    </message>
    <message>
      <source>Direction of play</source>
      <translation>Smjer igre</translation>
    </message>
    <message>
      <source>Discard the worst</source>
      <translation>Odbaci najgore</translation>
    </message>
    <message>
      <source>Discard {card}</source>
      <translation>Odbaci {card:acc}</translation>
    </message>
    <message>
      <source>Discard, and keep your best card for the last trick.</source>
      <translation>Odbaci nešto, a najbolju kartu sačuvaj za ultimu.</translation>
    </message>
    <message>
      <source>Discards</source>
      <translation>Odbačene karte</translation>
    </message>
    <message>
      <source>Discards and knocks tell you what to lead.</source>
      <translation>Odbačene karte i znakovi govore što otvoriti.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Zatvori</translation>
    </message>
    <message>
      <source>Do not expose an ace</source>
      <translation>Ne izlaži asa</translation>
    </message>
    <message>
      <source>Do not give up {other}: it can take a trick later. Play {best}.</source>
      <translation>Ne odriči se {other:gen}: kasnije može uzeti ruku. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Do not give up {other}: only {card} can beat it, so it may well take a trick. Play {best}.</source>
      <translation>Ne bacaj {other:acc}: tu kartu tuče samo {card}, pa lako može uzeti ruku. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Do not knock without an honour in {suit}: partner will spend a high card for nothing.</source>
      <translation>Ne tuci bez velike karte u {suit:dat}: partner će uzalud potrošiti visoku kartu.</translation>
    </message>
    <message>
      <source>Do not lead away from {card}: it is worth more when the others must lead the suit to you. Lead {best}.</source>
      <translation>Ne otvaraj ispod {card:gen}: više vrijedi kad tu boju moraju otvoriti drugi. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Do not lead away from {card}: it should catch an opponent’s ace, not let it home. Lead {best}.</source>
      <translation>Ne otvaraj ispod {card:gen}: ta karta treba uhvatiti protivničkog asa, a ne pustiti ga. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Do not lead {other} from under your top card: {card} could then win cheaply. Lead {best}.</source>
      <translation>Ne otvaraj {other:ins} ispod svoje najjače karte: {card} tada može jeftino uzeti ruku. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: it gives the other side a cheap trick in {suit}, and the lead. Lead {best}.</source>
      <translation>Ne otvaraj {other:ins}: protivnici jeftino dobivaju ruku u {suit:dat} i potez. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: keep it to catch the ace, and to stop their suit. Lead {best}.</source>
      <translation>Ne otvaraj {other:ins}: ta karta treba uhvatiti asa i zaustaviti njihovu boju. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: keep it to catch the ace. Lead {best} instead.</source>
      <translation>Ne otvaraj {other:ins}: čuvaj je da uhvatiš asa. Radije otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: the others can stay under it, and leave it to you. Lead {best}.</source>
      <translation>Ne otvaraj {other:ins}: drugi se mogu podvući i ostaviti ga tebi. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Do not lead {suit} yet: that draws {card}, which was called, onto a poor trick. Lead {best}.</source>
      <translation>Još ne otvaraj {suit:acc}: zvana karta, {card}, pala bi na siromašnu ruku. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Do not overtake partner. Play {best}, and keep {other} for a trick of its own.</source>
      <translation>Ne prelazi partnera. Igraj {best:acc}, a {other:acc} čuvaj za drugu ruku.</translation>
    </message>
    <message>
      <source>Do not overtake partner: the trick is safe already. Play {best}, and leave partner on lead.</source>
      <translation>Ne prelazi partnera: ruka je već sigurna. Igraj {best:acc} i ostavi ga na potezu.</translation>
    </message>
    <message>
      <source>Do not put a player out if that ends the match while you are behind.</source>
      <translation>Ne izbacuj igrača ako time partija završava dok zaostaješ.</translation>
    </message>
    <message>
      <source>Do not shorten your {suit}: behind {card}, even {other} can take a trick. Throw {best}.</source>
      <translation>Ne skraćuj {suit:acc}: iza {card:gen} i {other} može uzeti ruku. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Do not spend {other} on this trick: keep it to catch the ace. Play {best}.</source>
      <translation>Ne troši {other:acc} na ovu ruku: čuvaj je da uhvatiš asa. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Do not throw a winner: no opponent can beat {other} in its suit. Play {best}.</source>
      <translation>Ne bacaj kartu koja nosi: u toj boji nijedan protivnik ne može nadbiti {other:acc}. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Gotovo</translation>
    </message>
    <message>
      <source>Done</source>
      <comment>a lesson</comment>
      <translation>Gotovo</translation>
    </message>
    <message>
      <source>Doubled for the cappotto</source>
      <translation>Dvostruko za kapot</translation>
    </message>
    <message>
      <source>Drag the lines or set the numbers until each frame holds one card.</source>
      <translation>Povlači crte ili mijenjaj brojeve dok u svakom okviru ne bude po jedna karta.</translation>
    </message>
    <message>
      <source>Draw from the stock, and remember what you see.</source>
      <translation>Peškaj iz talona i pamti što vidiš.</translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation>Peškanje</translation>
    </message>
    <message>
      <source>Drop a deck here</source>
      <translation>Ispusti mac ovdje</translation>
    </message>
    <message>
      <source>Drop the ace</source>
      <translation>Sruši asa</translation>
    </message>
    <message>
      <source>Duck high</source>
      <translation>Podvuci najvišu</translation>
    </message>
    <message>
      <source>Ducking</source>
      <translation>Igra ispod</translation>
    </message>
    <message>
      <source>Dummy</source>
      <translation>Morto</translation>
    </message>
    <message>
      <source>During a match</source>
      <translation>Tijekom partije</translation>
    </message>
    <message>
      <source>Each card that you chose is held against what the regulars would have played, knowing only what you knew. Being dealt good cards or a good partner earns nothing.</source>
      <translation>Svaka karta koju odabereš uspoređuje se s onom koju bi odigrali članovi da znaju samo ono što i ti. Sreća s kartama ili partnerom ne donosi ništa.</translation>
    </message>
    <message>
      <source>Each for themself. Take the fewest points, or take them all for a sola.</source>
      <translation>Svatko za sebe. Uzmi što manje punata, ili sve za solu.</translation>
    </message>
    <message>
      <source>Each of the ten regulars plays your cards too, with the same partner and opponents. Your first try counts.</source>
      <translation>Tvojim kartama igra i svaki od deset članova, s istim partnerom i protivnicima. Broji se tvoj prvi pokušaj.</translation>
    </message>
    <message>
      <source>Each of you holds ten cards, and twenty form the stock. After every trick you both draw a card and show it, so a good memory comes to know the other hand.</source>
      <translation>Svatko ima deset karata, a dvadeset ih čini talon. Nakon svake ruke oboje vučete kartu i pokazujete je, pa tko dobro pamti, sazna protivnikove karte.</translation>
    </message>
    <message>
      <source>Each of you scores what the two have taken.</source>
      <translation>Svatko piše ono što ste zajedno uzeli.</translation>
    </message>
    <message>
      <source>Each player bids once, or passes. Chiamo is worth 1, solo 2 and solissimo 4: the higher the bid, the less help you get. Your hand is good, but your cups lack their 3.</source>
      <translation>Svatko jednom licitira ili kaže „dalje”. Chiamo vrijedi 1, solo 2, a solissimo 4: što je ponuda viša, to je pomoći manje. Karte su ti dobre, ali kupama nedostaje trica.</translation>
    </message>
    <message>
      <source>Each player is dealt four packets of five cards, and sees only the top card of each of their own. The dealer’s opponent picks two packets as a hand, and then the dealer does. The others stay on the table, with the top card face up.</source>
      <translation>Svaki igrač dobiva četiri hrpice po pet karata i vidi samo gornju kartu svake svoje. Dvije hrpice najprije uzima djeliteljev protivnik, a zatim djelitelj. Ostale ostaju na stolu, s otkrivenom gornjom kartom.</translation>
    </message>
    <message>
      <source>Each player is dealt ten cards. The other twenty lie face down as the stock.</source>
      <translation>Svaki igrač dobiva deset karata. Ostalih dvadeset leži licem prema dolje i čini talon.</translation>
    </message>
    <message>
      <source>Each player is dealt twelve cards. The other four lie face down as the monte. The highest bidder plays alone against the other two, and needs 6 of the 11 points. There are no accusi.</source>
      <translation>Svaki igrač dobiva dvanaest karata. Preostale četiri leže pokrivene i čine monte. Tko najviše licitira, igra sam protiv ostalih dvoje i treba 6 od 11 punata. Akuža nema.</translation>
    </message>
    <message>
      <source>Each score must be below {target}, where the match ends.</source>
      <translation>Svaki rezultat mora biti manji od {target}, jer tu partija završava.</translation>
    </message>
    <message>
      <source>Each side adds up its points and drops the fraction, and both partners score the result. For example, you take 4⅔ and your partner 2⅔. That makes 7⅓, so you score 7 each, and the other two 4 each.</source>
      <translation>Svaki par zbraja svoje punte, višak bela propada, a rezultat pišu oba partnera. Na primjer, ti uzmeš 4⅔, a partner 2⅔. To je 7⅓, pa pišete po 7, a drugo dvoje po 4.</translation>
    </message>
    <message>
      <source>Each side adds up its points and drops the fraction, so the cards and the last trick always give 11 in all. For example, 6⅓ and 5⅓ score 6 and 5.</source>
      <translation>Svaki par zbraja svoje punte, a višak bela propada, pa karte i ultima uvijek daju ukupno 11. Na primjer, 6⅓ i 5⅓ pišu se kao 6 i 5.</translation>
    </message>
    <message>
      <source>Each suit has ten cards. Count only your longest: take away those that you hold and those that have fallen, and note whether the 3, the 2 and the ace are among them. A card with nothing higher out is good. Run such cards, so that your partner can throw points on them.</source>
      <translation>Svaka boja ima deset karata. Broji samo svoju najdužu: oduzmi one koje držiš i one koje su pale, i pazi jesu li među njima trica, duja i as. Karta od koje nema jače u igri sigurna je. Niži takve karte, da partner na njih može bacati punte.</translation>
    </message>
    <message>
      <source>Each suit has ten cards. For the numbers 2 to 7, count the symbols; the mask on the 3 of batons is only ornament. The ace is the 1, and is so richly drawn that it is worth a good look.</source>
      <translation>Svaka boja ima deset karata. Za brojeve od 2 do 7 prebroji znakove; maska na trici baštona samo je ukras. As je jedinica, a tako je bogato nacrtan da ga vrijedi dobro pogledati.</translation>
    </message>
    <message>
      <source>Earlier reviews: {cause}</source>
      <translation>Ranije analize: {cause}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Lako</translation>
    </message>
    <message>
      <source>Eight coins have been played, and you hold the other two. Nobody can follow suit, so both will win.</source>
      <translation>Izašlo je osam dinara, a ostala su dva kod tebe. Nitko ne može odgovoriti, pa će oba uzeti.</translation>
    </message>
    <message>
      <source>Eight cups had fallen, so your two were the last. Take them now, for you may never get the lead again.</source>
      <translation>Palo je osam kupa, pa su tvoje dvije bile zadnje. Uzmi ih sada, jer možda više nećeš otvarati.</translation>
    </message>
    <message>
      <source>Either 11 or 1. With 1, a deal and a sola are worth 11 instead of 21.</source>
      <translation>Ili 11 ili 1. Uz 1 dijeljenje i sola vrijede 11 umjesto 21.</translation>
    </message>
    <message>
      <source>Either card wins, so use {best}: its points are safe now, and kept it may be captured.</source>
      <translation>Obje karte nose, pa igraj {best:acc}: ti su punti sad sigurni, a poslije ih možeš izgubiti.</translation>
    </message>
    <message>
      <source>Either the match ends, or the others play on until one is left. If the last players go out together, the lowest of them wins.</source>
      <translation>Partija ili završava, ili ostali igraju dok ne ostane jedan. Ako zadnji igrači ispadnu zajedno, pobjeđuje onaj s najmanjim zbrojem.</translation>
    </message>
    <message>
      <source>Eleven points are gone. With only one low baton to cover it, the ace could not have waited.</source>
      <translation>Jedanaest punata je otišlo. Sa samo jednim malim baštonom kao pokrićem as nije mogao čekati.</translation>
    </message>
    <message>
      <source>Empty a suit</source>
      <translation>Isprazni boju</translation>
    </message>
    <message>
      <source>Emptying a suit</source>
      <translation>Pražnjenje boje</translation>
    </message>
    <message>
      <source>Enter last night’s cards, and ask the coach.</source>
      <translation>Unesi sinoćnje karte i pitaj trenera.</translation>
    </message>
    <message>
      <source>Enter or leave full screen</source>
      <translation>Uključi ili isključi cijeli zaslon</translation>
    </message>
    <message>
      <source>Enter the Play</source>
      <translation>Unesi igru</translation>
    </message>
    <message>
      <source>Enter the Tournament</source>
      <translation>Prijavi se na turnir</translation>
    </message>
    <message numerus="yes">
      <source>Enter this one, and the {n} later cards come back if they fit.</source>
      <extracomment>Enter this one, and the {n} later card comes back if it fits.</extracomment>
      <translation>
        <numerusform>Unesi ovu i vratit će se {n} kasnija karta, ako se uklapa.</numerusform>
        <numerusform>Unesi ovu i vratit će se {n} kasnije karte, ako se uklapaju.</numerusform>
        <numerusform>Unesi ovu i vratit će se {n} kasnijih karata, ako se uklapaju.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every card is under its own suit and rank</source>
      <translation>Svaka je karta pod svojom bojom i vrijednošću</translation>
    </message>
    <message>
      <source>Every court card beats the numbers 4 to 7. Look for the rider on his horse.</source>
      <translation>Svaka je figura jača od brojeva od 4 do 7. Potraži jahača na konju.</translation>
    </message>
    <message>
      <source>Every hand and all the play, for your friend to step through with the coach.</source>
      <translation>Sve karte i cijela igra, da ih prijatelj prođe s trenerom.</translation>
    </message>
    <message numerus="yes">
      <source>Every point goes to your side</source>
      <extracomment>Every point is yours</extracomment>
      <translation>
        <numerusform>Svi su punti tvoji</numerusform>
        <numerusform>Svi su punti vaši</numerusform>
        <numerusform>Svi su punti vaši</numerusform>
      </translation>
    </message>
    <message>
      <source>Every point to {name}</source>
      <translation>{name} sa svim puntima</translation>
    </message>
    <message>
      <source>Every table has its own customs. You can set these on the game’s page.</source>
      <translation>Svaki stol ima svoje običaje. Ove možeš namjestiti na stranici igre.</translation>
    </message>
    <message numerus="yes">
      <source>Every trick goes to your side</source>
      <extracomment>Every trick is yours</extracomment>
      <translation>
        <numerusform>Sve su ruke tvoje</numerusform>
        <numerusform>Sve su ruke vaše</numerusform>
        <numerusform>Sve su ruke vaše</numerusform>
      </translation>
    </message>
    <message>
      <source>Every trick to {name}</source>
      <translation>{name} bez izgubljene ruke</translation>
    </message>
    <message>
      <source>Everybody had to discard, and your partner threw a sword. You have one more sure trick.</source>
      <translation>Svi su morali odbaciti, a partner je bacio špadu. Imaš još jednu sigurnu ruku.</translation>
    </message>
    <message>
      <source>Everybody passed. The next player deals.</source>
      <translation>Svi su rekli „dalje”. Dijeli sljedeći igrač.</translation>
    </message>
    <message>
      <source>Everybody usually follows on the first round. Spend {best} now, and keep {other} to duck later.</source>
      <translation>U prvom krugu obično svi odgovaraju. Potroši sad {best:acc}, a {other:acc} čuvaj da se kasnije podvučeš.</translation>
    </message>
    <message>
      <source>Everyone drops their fraction. We start from this, because it is the only reading in which a single third stops a sola and leaves 20.</source>
      <translation>Višak bela svima propada. Polazimo od toga jer samo tako jedna bela sprečava solu i ostavlja 20.</translation>
    </message>
    <message>
      <source>Everyone followed suit, and the 3 takes the trick. The player on your right leads again.</source>
      <translation>Svi su odgovorili na boju i ruku nosi trica. Opet otvara igrač zdesna.</translation>
    </message>
    <message>
      <source>Everyone plays one card in turn, anticlockwise. The four cards make a trick, and the strongest card of the first suit played takes it. The player opposite is your partner.</source>
      <translation>Svatko redom igra po jednu kartu, suprotno od kazaljke na satu. Te četiri karte čine ruku, a nosi je najjača karta one boje koja je prva odigrana. Nasuprot tebi sjedi tvoj partner.</translation>
    </message>
    <message>
      <source>Except in a solissimo, the player on the dealer’s right leads. Any leader may signal. The discards lie face down as the new monte, which goes to whoever takes the last trick.</source>
      <translation>Osim u solissimu, otvara igrač zdesna djelitelju. Tko god otvara, smije dati znak. Odbačene karte leže pokrivene kao novi monte, koji pripada onome tko uzme ultimu.</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>Zamjena</translation>
    </message>
    <message>
      <source>Exercise {number} of {count}</source>
      <translation>Vježba {number} od {count}</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Majstor</translation>
    </message>
    <message>
      <source>Explain a Surprising Card</source>
      <translation>Objasni neočekivanu kartu</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Izvezi</translation>
    </message>
    <message numerus="yes">
      <source>Export {count} Matches</source>
      <extracomment>Export {count} Match</extracomment>
      <translation>
        <numerusform>Izvezi {count} partiju</numerusform>
        <numerusform>Izvezi {count} partije</numerusform>
        <numerusform>Izvezi {count} partija</numerusform>
      </translation>
    </message>
    <message>
      <source>Extra points for being dealt three or four aces, 2s or 3s, or a suit’s ace, 2 and 3</source>
      <translation>Dodatni punti za tri ili četiri asa, duje ili trice u ruci, ili za as, duju i tricu iste boje</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Brzo</translation>
    </message>
    <message>
      <source>Feats</source>
      <translation>Podvizi</translation>
    </message>
    <message>
      <source>Feed your partner</source>
      <translation>Hrani partnera</translation>
    </message>
    <message>
      <source>Few cards can stay under your {suit}, so they can wait. Throw {best}, which could win a trick.</source>
      <translation>Malo se karata može podvući pod tvoju boju {suit:gen}, pa ona može čekati. Odbaci {best:acc}: ta karta može uzeti ruku.</translation>
    </message>
    <message>
      <source>Few {suit} are left to be led, so {other} can wait. First throw {best}, which could win a trick.</source>
      <translation>U {suit:dat} je ostalo malo karata za otvaranje, pa {other} može čekati. Prvo odbaci {best:acc}, da ne uzme ruku.</translation>
    </message>
    <message>
      <source>Figure shown in the chart</source>
      <translation>Podatak prikazan na grafikonu</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>Brojke</translation>
    </message>
    <message>
      <source>Find the best card</source>
      <translation>Nađi najbolju kartu</translation>
    </message>
    <message>
      <source>Find the best card, technique by technique.</source>
      <translation>Nađi najbolju kartu, tehniku po tehniku.</translation>
    </message>
    <message>
      <source>Find your napoletana, and lead one of its cards.</source>
      <translation>Nađi svoju napolitanu i otvori jednom od njezinih karata.</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>Dobro</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Završi</translation>
    </message>
    <message>
      <source>Finish ahead of your rival in two rounds for the silver cup, or in all three for the gold.</source>
      <translation>Završi ispred suparnika u dva kola za srebrni pehar, a u sva tri za zlatni.</translation>
    </message>
    <message>
      <source>Finish the signal.</source>
      <translation>Dovrši znak.</translation>
    </message>
    <message>
      <source>Finished matches, newest first</source>
      <translation>Završene partije, od najnovije</translation>
    </message>
    <message>
      <source>First lead of the match</source>
      <translation>Partiju otvara</translation>
    </message>
    <message>
      <source>First lesson</source>
      <translation>Prva lekcija</translation>
    </message>
    <message>
      <source>First place is shared, so another deal is played.</source>
      <translation>Prvo je mjesto podijeljeno, pa se igra još jedno dijeljenje.</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Prvi koraci</translation>
    </message>
    <message>
      <source>First throw {best}, which could put you on lead. {other} can probably be shed later.</source>
      <translation>Prvo odbaci {best:acc}, da ne dođeš na potez. {other:gen} ćeš se vjerojatno riješiti kasnije.</translation>
    </message>
    <message>
      <source>Five tricks out of five! Busso asks for the best card and a return, {last} says “my last”, and {more} says “I have more, but not the top ones”.</source>
      <translation>Pet ruku od pet! „Tučem” traži najjaču kartu i povratak boje, „{last}” kaže „ovo mi je zadnja”, a „{more}” „imam još, ali ne najjače”.</translation>
    </message>
    <message>
      <source>Flush out the ace</source>
      <translation>Istjeraj asa</translation>
    </message>
    <message>
      <source>Follow suit with your weaker cup.</source>
      <translation>Odgovori na boju slabijom kupom.</translation>
    </message>
    <message>
      <source>Follow suit, with the 3 or the 2 of coins.</source>
      <translation>Odgovori na boju tricom ili dujom dinara.</translation>
    </message>
    <message>
      <source>Follow suit.</source>
      <translation>Odgovori na boju.</translation>
    </message>
    <message>
      <source>Following suit</source>
      <translation>Odgovaranje na boju</translation>
    </message>
    <message>
      <source>For example, you bid solo and take 6⅓ points. You score 4, and each opponent loses 2. With 5⅔ you would lose 4, and each of them would score 2.</source>
      <translation>Na primjer, licitiraš solo i uzmeš 6⅓ punata. Pišeš 4, a svaki protivnik gubi 2. S 5⅔ gubiš 4, a svaki od njih piše 2.</translation>
    </message>
    <message>
      <source>For once, the ace of batons is a card that you want to take yourself.</source>
      <translation>Ovaj put asa baštona želiš za sebe.</translation>
    </message>
    <message>
      <source>For three: bid to play alone against two.</source>
      <translation>Za troje: licitiraj i igraj protiv dvoje.</translation>
    </message>
    <message>
      <source>For three: the fourth hand lies open.</source>
      <translation>Za troje: karte četvrtoga su otkrivene.</translation>
    </message>
    <message>
      <source>For two, three or four</source>
      <translation>Za dvoje, troje ili četvero</translation>
    </message>
    <message>
      <source>For two, with half the cards in packets.</source>
      <translation>Za dvoje, s pola karata u hrpicama.</translation>
    </message>
    <message>
      <source>Forced</source>
      <translation>Bez izbora</translation>
    </message>
    <message>
      <source>Forgets nothing and keeps to the maxims, but never looks ahead.</source>
      <translation>Sve pamti i drži se zlatnih pravila, ali nikad ne gleda unaprijed.</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Pronađeno</translation>
    </message>
    <message>
      <source>Found the deck “{name}” in {files}</source>
      <translation>Pronađen je mac „{name}” u: {files}</translation>
    </message>
    <message>
      <source>Four deals, the same for everybody</source>
      <translation>Četiri dijeljenja, ista za sve</translation>
    </message>
    <message>
      <source>Four play, and partners sit opposite. A pair counts its tricks together, keeps one total and makes a sola together. The match ends when a pair is out.</source>
      <translation>Igra četvero, a partneri sjede jedan nasuprot drugome. Par zajedno broji ruke, ima jedan zbroj i zajedno pravi solu. Partija završava kad jedan par ispadne.</translation>
    </message>
    <message>
      <source>Four play, and the sides change with every deal. The first player calls a 3, and whoever holds it is their partner. Nobody else knows who that is until the card is played.</source>
      <translation>Igra četvero, a parovi se mijenjaju sa svakim dijeljenjem. Prvi igrač zove tricu, a tko je ima, njegov je partner. Nitko drugi ne zna tko je to dok se karta ne odigra.</translation>
    </message>
    <message>
      <source>Four play, with ten cards each, and the partners change with every deal. There are no accusi or signals.</source>
      <translation>Igra četvero, svatko s deset karata, a parovi se mijenjaju u svakom dijeljenju. Nema akuža ni znakova.</translation>
    </message>
    <message>
      <source>Four suits, and why a 3 beats a king.</source>
      <translation>Četiri boje i zašto je trica jača od kralja.</translation>
    </message>
    <message>
      <source>Four swords fell on the first round and two on the second. You hold the other four, so even the 4 must win.</source>
      <translation>U prvom su krugu pale četiri špade, a u drugom dvije. Ostale četiri su kod tebe, pa i četvorka mora uzeti.</translation>
    </message>
    <message>
      <source>Four tricks have gone, and you are on lead with nothing above a king.</source>
      <translation>Prošle su četiri ruke, a ti otvaraš bez ijedne karte jače od kralja.</translation>
    </message>
    <message>
      <source>Fraction dropped</source>
      <translation>Višak bela propada</translation>
    </message>
    <message>
      <source>Fractions are dropped. For example, you take 6⅔ points, and pluck an ace while holding two others. You score 6 and 3, which makes 9.</source>
      <translation>Višak bela propada. Na primjer, uzmeš 6⅔ punata i čupneš asa dok već držiš druga dva. Pišeš 6 i 3, ukupno 9.</translation>
    </message>
    <message>
      <source>Fractions are dropped. The first player to have 21 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Višak bela propada. Pobjeđuje igrač koji prvi na kraju dijeljenja ima 21. Ako imaju oba, pobjeđuje veći zbroj. Ako su izjednačeni, igra se još jedno dijeljenje.</translation>
    </message>
    <message>
      <source>Fractions, to the last trick</source>
      <translation>Višak bela, uz ultimu</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Built with Qt {version} and PySide6, under the LGPL.</source>
      <translation>Slobodan softver pod licencijom MIT. Izrađen uz Qt {version} i PySide6, pod licencijom LGPL.</translation>
    </message>
    <message>
      <source>Friend or foe?</source>
      <translation>S kim igra?</translation>
    </message>
    <message>
      <source>From two to eight. Three play without the 4 of cups, six without the 4s, and seven without the 4s and the 5 of cups. Two play with a stock, as in Tressette for two.</source>
      <translation>Od dva do osam. Troje igra bez četvorke kupa, šestero bez četvorki, a sedmero bez četvorki i petice kupa. Dvoje igra s talonom, kao u trešeti u dvoje.</translation>
    </message>
    <message>
      <source>From {first} on {start} to {last} on {end}. Lowest {lowest}, highest {highest}.</source>
      <translation>Od {first} ({start}) do {last} ({end}). Najmanje {lowest}, najviše {highest}.</translation>
    </message>
    <message>
      <source>Full Rules</source>
      <translation>Sva pravila</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Igra</translation>
    </message>
    <message>
      <source>Game log</source>
      <translation>Tijek igre</translation>
    </message>
    <message>
      <source>Gap across</source>
      <translation>Razmak stupaca</translation>
    </message>
    <message>
      <source>Gap down</source>
      <translation>Razmak redaka</translation>
    </message>
    <message>
      <source>Get off lead with {best} while somebody still has {suit}. {other} will lose just as well later.</source>
      <translation>Riješi se otvaranja {best:ins} dok netko još ima {suit:gen}. {other} gubi i kasnije.</translation>
    </message>
    <message>
      <source>Get off lead with {best}, which another player should have to beat. {other} may win the trick.</source>
      <translation>Prepusti igru {best:ins}: netko će vjerojatno morati preko. {other} može uzeti ruku.</translation>
    </message>
    <message>
      <source>Get rid of {best} now, at no risk. Kept, it may have to capture the ace of batons.</source>
      <translation>Riješi se sad {best:gen}, bez rizika. Zadržiš li je, možda će morati uzeti asa baštona.</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>Sve lošije</translation>
    </message>
    <message>
      <source>Give a signal</source>
      <translation>Daj znak</translation>
    </message>
    <message>
      <source>Give the ace of swords no chance to win a trick.</source>
      <translation>Ne daj asu špada priliku da uzme ruku.</translation>
    </message>
    <message>
      <source>Give them nothing</source>
      <translation>Ne daj im ništa</translation>
    </message>
    <message>
      <source>Give up a trick with {best} now, while you can get back in. Your good cards can wait for the last trick.</source>
      <translation>Prepusti sad ruku {best:ins}, dok se još možeš vratiti na potez. Sigurne karte mogu čekati ultimu.</translation>
    </message>
    <message>
      <source>Give up the first round with {best}, and keep {other} to win a later one and run the suit.</source>
      <translation>Prepusti prvi krug {best:ins}, a {other:acc} čuvaj da uzmeš kasniji i odigraš boju.</translation>
    </message>
    <message>
      <source>Give up the lead cheaply</source>
      <translation>Jeftino prepusti igru</translation>
    </message>
    <message>
      <source>Give up the lead now with {best}, and keep {other}: it is your way back in for the later tricks.</source>
      <translation>Predaj sad otvaranje {best:ins}, a čuvaj {other:acc}: tom se kartom vraćaš u igru za kasnije ruke.</translation>
    </message>
    <message>
      <source>Give your partner a point.</source>
      <translation>Daj partneru punat.</translation>
    </message>
    <message>
      <source>Give your partner as many points as you can.</source>
      <translation>Daj partneru što više punata.</translation>
    </message>
    <message>
      <source>Give {best} away while another player is taking the trick. Kept, it may count against you.</source>
      <translation>Daj {best:acc} dok ruku uzima netko drugi. Zadržiš li ga, može ostati tebi.</translation>
    </message>
    <message>
      <source>Give {card}</source>
      <translation>Daj {card:acc}</translation>
    </message>
    <message>
      <source>Go On Anyway</source>
      <translation>Ipak nastavi</translation>
    </message>
    <message>
      <source>Go for the sola</source>
      <translation>Idi na solu</translation>
    </message>
    <message>
      <source>Go on with the cards that you have chosen</source>
      <translation>Nastavi s odabranim kartama</translation>
    </message>
    <message>
      <source>Go out in mid-deal on reaching the target</source>
      <translation>Izlazi se usred dijeljenja, čim se dođe do cilja</translation>
    </message>
    <message>
      <source>Go straight to the games.</source>
      <translation>Idi ravno na igre.</translation>
    </message>
    <message>
      <source>Go through your play, and try other cards.</source>
      <translation>Prođi svoju igru i isprobaj druge karte.</translation>
    </message>
    <message>
      <source>Go to Study, to set up a deal</source>
      <translation>Idi u Radionicu i postavi dijeljenje</translation>
    </message>
    <message>
      <source>Go to the club</source>
      <translation>Idi u klub</translation>
    </message>
    <message>
      <source>Go to the home screen</source>
      <translation>Idi na početni zaslon</translation>
    </message>
    <message>
      <source>Go to the next mistake</source>
      <translation>Idi na sljedeću grešku</translation>
    </message>
    <message>
      <source>Go to the previous mistake</source>
      <translation>Idi na prethodnu grešku</translation>
    </message>
    <message>
      <source>Go up with {best} while it can win. Kept back, it may never take a trick.</source>
      <translation>Idi gore {best:ins} dok još nosi. Zadržiš li tu kartu, možda nikad neće uzeti ruku.</translation>
    </message>
    <message>
      <source>Go up with {best}, or a later player may win this trick with the ace.</source>
      <translation>Digni {best:ins}, inače netko iza tebe može uzeti ovu ruku asom.</translation>
    </message>
    <message>
      <source>Go up with {best}: it wins the trick, or draws out the 3 and makes your ace good.</source>
      <translation>Digni {best:ins}: ili uzima ruku, ili izvlači tricu pa tvoj as postaje najjači.</translation>
    </message>
    <message>
      <source>Go up with {best}: you need the lead to cash what is good in {suit}.</source>
      <translation>Idi gore {best:ins}: moraš doći na potez da odigraš što nosi u {suit:dat}.</translation>
    </message>
    <message>
      <source>Go up with {best}: {card} is probably bare, and falls under it.</source>
      <translation>Digni {best:ins}: {card} je vjerojatno bez pratnje i pada.</translation>
    </message>
    <message>
      <source>Go up with {best}: {other} lets the other side have this trick, and the lead with it.</source>
      <translation>Idi gore {best:ins}: {other} prepušta protivniku ovu ruku, a s njom i otvaranje.</translation>
    </message>
    <message>
      <source>Going over your play…</source>
      <translation>Trener pregledava tvoju igru…</translation>
    </message>
    <message>
      <source>Gold cup</source>
      <translation>Zlatni pehar</translation>
    </message>
    <message>
      <source>Green felt</source>
      <translation>Zelena čoha</translation>
    </message>
    <message>
      <source>Guard your 2</source>
      <translation>Čuvaj duju</translation>
    </message>
    <message>
      <source>Guard your ace</source>
      <translation>Čuvaj asa</translation>
    </message>
    <message>
      <source>Guarding an ace</source>
      <translation>Čuvanje asa</translation>
    </message>
    <message>
      <source>Had you played low, the last player could have brought the ace home for nothing.</source>
      <translation>Na tvoju malu kartu zadnji bi igrač mogao bez muke proći s asom.</translation>
    </message>
    <message>
      <source>Hands…</source>
      <translation>Karte…</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Teško</translation>
    </message>
    <message>
      <source>Have another try</source>
      <translation>Pokušaj ponovno</translation>
    </message>
    <message>
      <source>Head to head, drawing from a stock after every trick.</source>
      <translation>Jedan na jedan, uz peškanje nakon svake ruke.</translation>
    </message>
    <message>
      <source>Help used</source>
      <translation>Pomoć</translation>
    </message>
    <message>
      <source>Here is another deal. This time the player on your right calls. Listen, and look at your hand.</source>
      <translation>Evo novog dijeljenja. Ovaj put zove igrač tebi zdesna. Slušaj i pogledaj svoje karte.</translation>
    </message>
    <message>
      <source>Here is the surprise: the 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest.</source>
      <translation>Evo iznenađenja: najjača je trica, zatim duja, pa as. Ovo je cijela boja, od najjače karte do najslabije.</translation>
    </message>
    <message>
      <source>Here is your chance: a mere 7 of cups is led. Your knave is the strongest cup left, and it is worth a third.</source>
      <translation>Evo ti prilike: otvorena je tek sedmica kupa. Tvoj je fanat najjača preostala kupa i vrijedi jednu belu.</translation>
    </message>
    <message>
      <source>Here plucking is automatic. No rule book that we found settles this, so it is our own choice.</source>
      <translation>Ovdje se čupa automatski. Nijedna knjiga pravila koju smo našli to ne određuje, pa je to naš izbor.</translation>
    </message>
    <message>
      <source>High cards are a danger now, because they win tricks. An ace is winning this one, so here is a chance to lose one of yours.</source>
      <translation>Jake su karte sada opasne jer nose ruke. Ovu nosi as, pa je ovo prilika da se riješiš jedne svoje.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Savjet</translation>
    </message>
    <message>
      <source>Hints</source>
      <comment>help used in a match</comment>
      <translation>Savjeti</translation>
    </message>
    <message>
      <source>History and &amp;Statistics…</source>
      <translation>Povijest i s&amp;tatistika…</translation>
    </message>
    <message>
      <source>Hold up</source>
      <translation>Propusti ruku</translation>
    </message>
    <message>
      <source>Hold up: play {best} and keep {other}. It stops the other side from running {suit}.</source>
      <translation>Propusti: igraj {best:acc} i čuvaj {other:acc}. Tako protivnik ne može odigrati svoje {suit:acc}.</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Početna</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>Kućna pravila…</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Kućna pravila</translation>
    </message>
    <message numerus="yes">
      <source>House rules: {n} changed</source>
      <extracomment>House rules: {n} changed</extracomment>
      <translation>
        <numerusform>Kućna pravila: {n} promijenjeno</numerusform>
        <numerusform>Kućna pravila: {n} promijenjena</numerusform>
        <numerusform>Kućna pravila: {n} promijenjenih</numerusform>
      </translation>
    </message>
    <message>
      <source>How It Adds Up</source>
      <translation>Račun</translation>
    </message>
    <message>
      <source>How a sola is scored, as described above.</source>
      <translation>Kako se piše sola, prema gornjem opisu.</translation>
    </message>
    <message>
      <source>How the last trick is scored, as described above.</source>
      <translation>Kako se broji ultima, prema gornjem opisu.</translation>
    </message>
    <message>
      <source>Hunt it with low batons, and never hold the cards that catch it.</source>
      <translation>Lovi ga malim baštonima i ne drži karte koje ga hvataju.</translation>
    </message>
    <message>
      <source>Hunting aces</source>
      <translation>Lov na asove</translation>
    </message>
    <message>
      <source>I have more of the suit, but not the top ones</source>
      <translation>Imam još ove boje, ali ne najjače karte</translation>
    </message>
    <message>
      <source>If the holder of the 4 of coins opens the match, they may lead any card, and they deal the second deal.</source>
      <translation>Ako partiju otvara onaj tko ima četvorku dinara, smije otvoriti bilo kojom kartom i on dijeli drugo dijeljenje.</translation>
    </message>
    <message>
      <source>If the maker’s total was 21 or more before the deal, they may choose to take 21 off it instead. That is the usual choice.</source>
      <translation>Ako je prije dijeljenja imao 21 ili više, smije umjesto toga sebi oduzeti 21. Obično se to i bira.</translation>
    </message>
    <message>
      <source>If you duck, will you get another chance to win a trick?</source>
      <translation>Ako odeš ispod, hoćeš li dobiti drugu priliku da uzmeš ruku?</translation>
    </message>
    <message>
      <source>If you leave now, which card will bring the lead straight back to you?</source>
      <translation>Ako sada izađeš, koja će ti karta odmah vratiti otvaranje?</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Uvezi</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Uvoz maca</translation>
    </message>
    <message>
      <source>Import these pictures as they are</source>
      <translation>Uvezi ove slike kakve jesu</translation>
    </message>
    <message>
      <source>Import would ask you to confirm: {question}.</source>
      <translation>Pri uvozu bi trebalo potvrditi: {question}.</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Uvezi…</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>Sve bolje</translation>
    </message>
    <message>
      <source>In Terziglio one player takes on the other two, and needs 6 of the 11 points. Everyone has twelve cards. The other four lie face down as the monte.</source>
      <translation>U Terzigliu jedan igrač igra protiv ostalih dvoje i treba 6 od 11 punata. Svatko ima dvanaest karata. Preostale četiri leže pokrivene i čine monte.</translation>
    </message>
    <message>
      <source>In Traversone</source>
      <translation>U igri ko manje</translation>
    </message>
    <message>
      <source>In most games, yes. Here the 3, the 2 and the ace all beat the king.</source>
      <translation>U većini igara da. Ovdje su i trica, i duja, i as jači od kralja.</translation>
    </message>
    <message>
      <source>In pairs, a trick that your partner takes is yours too. Give it blanks, and keep your points for the opponents’ tricks.</source>
      <translation>U parovima je ruka koju uzme partner i tvoja. Daj na nju lišine, a punte čuvaj za protivničke ruke.</translation>
    </message>
    <message>
      <source>In the real deal: {points}.</source>
      <translation>U pravom dijeljenju: {points}.</translation>
    </message>
    <message>
      <source>In the review</source>
      <translation>U analizi</translation>
    </message>
    <message>
      <source>In this game your partner need not sit opposite. The player on the dealer’s right calls a 3, and whoever holds it is their partner for the deal, in secret.</source>
      <translation>U ovoj igri partner ne mora sjediti nasuprot. Igrač zdesna djelitelju zove tricu, a tko je ima, potajno mu je partner u tom dijeljenju.</translation>
    </message>
    <message>
      <source>In which suit can you be out of cards soonest?</source>
      <translation>U kojoj boji najbrže možeš ostati bez karata?</translation>
    </message>
    <message>
      <source>In which suit could your side take the most tricks?</source>
      <translation>U kojoj boji možete uzeti najviše ruku?</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>Nepreciznost</translation>
    </message>
    <message>
      <source>Instant</source>
      <translation>Odmah</translation>
    </message>
    <message>
      <source>Is there any sword left that can beat that one?</source>
      <translation>Ima li još ijedna špada jača od te?</translation>
    </message>
    <message>
      <source>It adds {worth} to each of the others.</source>
      <translation>Svaki od ostalih time dobiva {worth}.</translation>
    </message>
    <message>
      <source>It adds {worth} to the other pair.</source>
      <translation>Drugi par time dobiva {worth}.</translation>
    </message>
    <message numerus="yes">
      <source>It appears here after about {n} more deals without undo or hints.</source>
      <extracomment>It appears here after about {n} more deal without undo or hints.</extracomment>
      <translation>
        <numerusform>Pojavit će se ovdje nakon još otprilike {n} dijeljenja bez poništavanja i savjeta.</numerusform>
        <numerusform>Pojavit će se ovdje nakon još otprilike {n} dijeljenja bez poništavanja i savjeta.</numerusform>
        <numerusform>Pojavit će se ovdje nakon još otprilike {n} dijeljenja bez poništavanja i savjeta.</numerusform>
      </translation>
    </message>
    <message>
      <source>It beats the cards so far.</source>
      <translation>Ta je karta zasad najjača.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in {n} days.</source>
      <extracomment>It comes back in {n} day.</extracomment>
      <translation>
        <numerusform>Vraća se za {n} dan.</numerusform>
        <numerusform>Vraća se za {n} dana.</numerusform>
        <numerusform>Vraća se za {n} dana.</numerusform>
      </translation>
    </message>
    <message>
      <source>It holds more than {limit} files. Choose one with just the deck in it.</source>
      <translation>U tome je više od {limit} datoteka. Odaberi nešto u čemu je samo mac.</translation>
    </message>
    <message>
      <source>It holds no points.</source>
      <translation>U ruci nema punata.</translation>
    </message>
    <message>
      <source>It is a close choice.</source>
      <translation>Izbor je tijesan.</translation>
    </message>
    <message>
      <source>It is one game all, and la bella decides.</source>
      <translation>U partijama je 1:1, pa odlučuje majstorica.</translation>
    </message>
    <message>
      <source>It is played with Triestine cards, which you can choose in Preferences.</source>
      <translation>Igra se trieštinama, koje možeš odabrati u Postavkama.</translation>
    </message>
    <message>
      <source>It is the first trick, and you are last. You could lose it with the 4.</source>
      <translation>Prva je ruka i ti igraš na kraju. Četvorkom je možeš izgubiti.</translation>
    </message>
    <message>
      <source>It is worth {points}.</source>
      <translation>Ruka vrijedi {points}.</translation>
    </message>
    <message>
      <source>It is your turn, and {card} is not in your hand.</source>
      <translation>Ti si na redu, a {card} nije među tvojim kartama.</translation>
    </message>
    <message>
      <source>It is your turn.</source>
      <translation>Ti si na redu.</translation>
    </message>
    <message numerus="yes">
      <source>It is {n} games all.</source>
      <extracomment>It is {n} game all.</extracomment>
      <translation>
        <numerusform>U partijama je {n}:{n}.</numerusform>
        <numerusform>U partijama je {n}:{n}.</numerusform>
        <numerusform>U partijama je {n}:{n}.</numerusform>
      </translation>
    </message>
    <message>
      <source>It leaves partner on top.</source>
      <translation>Ostavlja ruku partneru.</translation>
    </message>
    <message>
      <source>It lets the trick go, points and all.</source>
      <translation>Pušta ruku, zajedno s puntima.</translation>
    </message>
    <message>
      <source>It lets the trick go.</source>
      <translation>Pušta ruku.</translation>
    </message>
    <message>
      <source>It puts points on partner’s trick.</source>
      <translation>Daje punte na partnerovu ruku.</translation>
    </message>
    <message>
      <source>It takes the trick.</source>
      <translation>Ta karta nosi ruku.</translation>
    </message>
    <message>
      <source>It takes {worth} off the total.</source>
      <translation>Zbroj se time smanjuje za {worth}.</translation>
    </message>
    <message>
      <source>Its folders go more than {limit} deep. Choose one with just the deck in it.</source>
      <translation>Mape su ugniježđene dublje od {limit}. razine. Odaberi nešto u čemu je samo mac.</translation>
    </message>
    <message>
      <source>Its maker chooses</source>
      <translation>Bira tko je napravi</translation>
    </message>
    <message>
      <source>Judge your hand</source>
      <translation>Procijeni svoje karte</translation>
    </message>
    <message>
      <source>Judged from the play so far. The coach sees no more than you do.</source>
      <translation>Procjena prema dosadašnjoj igri. Trener ne vidi ništa više od tebe.</translation>
    </message>
    <message>
      <source>Keep</source>
      <comment>a poor hand</comment>
      <translation>Zadrži</translation>
    </message>
    <message>
      <source>Keep a low card beside a 2 or an ace. Left alone, it must be played when the 3 is led.</source>
      <translation>Uz duju ili asa čuvaj malu kartu. Ostanu li sami, moraju pasti kad netko otvori tricom.</translation>
    </message>
    <message>
      <source>Keep a way out</source>
      <translation>Sačuvaj izlaz</translation>
    </message>
    <message>
      <source>Keep a winner with which to reach your long suit, and remember the last trick. With a poor hand, make sure of one whole point first.</source>
      <translation>Sačuvaj jaku kartu kojom ćeš doći do svoje duge boje i misli na ultimu. Sa slabim kartama najprije osiguraj jedan cijeli punat.</translation>
    </message>
    <message>
      <source>Keep an entry</source>
      <translation>Sačuvaj ulaz</translation>
    </message>
    <message>
      <source>Keep an eye on who has points. While one player has them all, a small trick for you is cheaper than a sola. If that player is you, and your cards are the best left, take the rest. And give your points to whoever is winning the match, not to a player whose exit would end it too soon.</source>
      <translation>Pazi tko ima punte. Dok su svi kod jednog igrača, mala te ruka stoji manje od sole. Ako su kod tebe, a karte su ti najjače, uzmi i ostatak. A svoje punte daj onome tko vodi u partiji, ne igraču čije bi je ispadanje prerano završilo.</translation>
    </message>
    <message>
      <source>Keep going: your next card has one clear answer too.</source>
      <translation>Nastavi: i sljedeća karta ima jedno jasno rješenje.</translation>
    </message>
    <message>
      <source>Keep low cards as cover</source>
      <translation>Čuvaj niske karte za zaklon</translation>
    </message>
    <message>
      <source>Keep off batons while you hold their ace: each round leaves it more exposed. Lead {best}.</source>
      <translation>Ne diraj baštone dok držiš njihova asa: sa svakim je krugom sve izloženiji. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Keep off their suit</source>
      <translation>Kloni se njihove boje</translation>
    </message>
    <message>
      <source>Keep off {suit}: an opponent has {card}, and would take the lead and go on. Lead {best}.</source>
      <translation>Ne diraj {suit:acc}: protivnik ima {card:acc}, pa bi došao na potez i nastavio. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Keep off {suit}: you cannot stop them, and an opponent who wins may run the suit. Lead {best}.</source>
      <translation>Ne diraj {suit:acc}: ne možeš ih zaustaviti, a protivnik koji uzme ruku može pokupiti boju. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Keep that for now. The word describes your swords, so lead one of those.</source>
      <translation>To zasad čuvaj. Ta riječ opisuje tvoje špade, pa otvori jednom od njih.</translation>
    </message>
    <message>
      <source>Keep that one. Batons are your weakest suit, and the 4, 5 and 6 are worth nothing.</source>
      <translation>Tu zadrži. Baštoni su ti najslabija boja, a četvorka, petica i šestica ne vrijede ništa.</translation>
    </message>
    <message>
      <source>Keep the 3 of batons, and the 6 with it. A 4 is the least that you can give.</source>
      <translation>Zadrži tricu baštona i šesticu uz nju. Četvorka je najmanje što možeš dati.</translation>
    </message>
    <message>
      <source>Keep the guards of {card} while a higher card is out. {best} is easier to spare.</source>
      <translation>Čuvaj pratnju {card:gen} dok je vani jača karta. {best:acc} je lakše dati.</translation>
    </message>
    <message>
      <source>Keep the small {suit}, so that your high ones can wait for {card}. Throw {best}.</source>
      <translation>Čuvaj niske karte {suit:gen}, pa visoke mogu čekati {card:acc}. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep their suit stopped</source>
      <translation>Drži njihovu boju</translation>
    </message>
    <message>
      <source>Keep this hand. It has few points, but should take more than new cards would.</source>
      <translation>Zadrži ove karte. Imaju malo punata, ali trebale bi uzeti više od novih.</translation>
    </message>
    <message>
      <source>Keep your 2. Once the 3 has gone, it is the top cup.</source>
      <translation>Čuvaj duju. Kad trica izađe, ona je najjača u kupama.</translation>
    </message>
    <message>
      <source>Keep your batons, for the 3 will need small ones beside it.</source>
      <translation>Zadrži baštone, jer će trici trebati mali uz nju.</translation>
    </message>
    <message>
      <source>Keep your honours: they may yet catch an ace, or make another accuso. Try the 5 or the 6 of batons.</source>
      <translation>Čuvaj velike karte: još mogu uhvatiti asa ili dati novu akužu. Probaj peticu ili šesticu baštona.</translation>
    </message>
    <message>
      <source>Keep your long suits and your 3 of swords. Choose a card again to take it back.</source>
      <translation>Zadrži duge boje i tricu špada. Odaberi kartu ponovno da je vratiš.</translation>
    </message>
    <message>
      <source>Keep your winners</source>
      <translation>Sačuvaj karte koje nose</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: behind {card}, even the small ones take tricks. Part with {best}.</source>
      <translation>Zadrži {suit:acc} na okupu: iza {card:gen} nose i male. Daj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: even the small ones can take tricks later. Throw {best}.</source>
      <translation>Zadrži {suit:acc} na okupu: kasnije mogu nositi i male. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: once {card} has gone, they can take several tricks. Throw {best}.</source>
      <translation>Ne skraćuj {suit:acc}: kad padne {card}, mogu uzeti više ruku. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: they are your best chance of the last trick. Throw {best}.</source>
      <translation>Ne krati svoju boju {suit:gen}: s njom imaš najviše izgleda za zadnju ruku. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} as a guard, or {card} may fall under a higher card. Throw {best}.</source>
      <translation>Čuvaj {other:acc} kao pratnju, inače {card} može pasti pod jaču kartu. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} as a guard, so that {card} can still stop their suit. Throw {best}.</source>
      <translation>Čuvaj {other:acc} kao pratnju, da {card} još može zaustaviti njihovu boju. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover for your ace, which must not be forced out on a baton lead. Play {best}.</source>
      <translation>Čuvaj {other:acc} kao zaklon asu, da ga ne istjeraju otvaranjem baštona. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover, or {card} may be left to capture the ace. Play {best}.</source>
      <translation>Čuvaj {other:acc} kao zaklon, inače će {card} možda morati uzeti asa. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover: without it, {card} is more likely to win a costly trick. Play {best}.</source>
      <translation>Čuvaj {other:acc} kao zaklon: inače će {card} lakše uzeti skupu ruku. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} as your way out, or you may be stuck on lead, collecting discards. Play {best}.</source>
      <translation>Čuvaj {other:acc} kao izlaz, inače možeš ostati na potezu i skupljati odbačene karte. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} beside {card}, which can then wait for the ace. Throw {best}.</source>
      <translation>Čuvaj {other:acc} kao pratnju, da {card} može čekati asa. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} for the last trick, which is worth a whole point. Play {best} now.</source>
      <translation>Čuvaj {other:acc} za ultimu, koja vrijedi cijeli punat. Sad igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} over the ace: while you hold it, no opponent can cash that ace safely. Play {best}.</source>
      <translation>Čuvaj {other:acc} iznad asa: dok imaš tu kartu, nijedan protivnik ne može sigurno odigrati asa. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} to follow suit with, so that {card} can wait for the last trick. Throw {best}.</source>
      <translation>Čuvaj {other:acc} da odgovoriš na boju, pa {card} može čekati zadnju ruku. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other} to stop the suit: cashed, it may draw only small cards and make {card} good. Lead {best}.</source>
      <translation>Čuvaj {other:acc} da zaustaviš boju: sada možda padnu samo lišine, a poslije nosi {card}. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Keep {other} to stop the suit: cashing it only sets up their {suit}. Lead {best}.</source>
      <translation>Čuvaj {other:acc} da držiš boju: inače samo oslobađaš njihove {suit:acc}. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Keep {other} with your 2: together they stand up to the 3, and can get you in. Play {best}.</source>
      <translation>Čuvaj {other:acc} uz svoju dvicu: zajedno odolijevaju trici i mogu te vratiti u igru. Odigraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}, so that {card} can wait for the right trick. Throw {best}.</source>
      <translation>Čuvaj {other:acc}, da {card} može dočekati pravu ruku. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: it can still catch the ace. Throw {best} instead.</source>
      <translation>Čuvaj {other:acc}: još može uhvatiti asa. Radije odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: it guards {card}. Part with {best} instead.</source>
      <translation>Zadrži {other:acc}: čuva {card:acc}. Radije daj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is what stops the other side from running {suit}. Throw {best}.</source>
      <translation>Čuvaj {other:acc}: to protivnika zaustavlja u {suit:dat}. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is your only way to reach partner’s {suit}. Throw {best}.</source>
      <translation>Čuvaj {other:acc}: to ti je jedini put do partnerovih {suit:gen}. Odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is your way back on lead, to make your {suit}. Play {best}.</source>
      <translation>Čuvaj {other:acc}: to ti je ulaz da odigraš svoje {suit:acc}. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: with the cards still to come, it may complete an accuso. Play {best}.</source>
      <translation>Čuvaj {other:acc}: s kartama koje tek dolaze može složiti akužu. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: without it your 2 is bare, and falls under the 3. Play {best}.</source>
      <translation>Čuvaj {other:acc}: inače ti duja ostaje sama i pada pod tricu. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: without it your ace is bare, and falls to {card}. Play {best}.</source>
      <translation>Čuvaj {other:acc}: inače ti as ostaje sam i pada pod {card:acc}. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: you need its trick. Part with {best} instead.</source>
      <translation>Zadrži {other:acc}: ta ti ruka treba. Radije daj {best:acc}.</translation>
    </message>
    <message>
      <source>Keep {other}: your ace needs its guards while the 3 and the 2 are out. Play {best}.</source>
      <translation>Čuvaj {other:acc}: as treba pratnju dok su trica i duja vani. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Keeping a way out</source>
      <translation>Čuvanje izlaza</translation>
    </message>
    <message>
      <source>King, knight and knave are the court cards. Where they carry a letter, it is R for re, C for cavallo and F for fante.</source>
      <translation>Kralj, konj i fanat su figure. Kad nose slovo, R je kralj (re), C konj (cavallo), a F fanat (fante).</translation>
    </message>
    <message>
      <source>Knock in your long, strong suit: coins.</source>
      <translation>Tuci u svojoj dugoj, jakoj boji: u dinarima.</translation>
    </message>
    <message>
      <source>Knock in your strong suit</source>
      <translation>Tuci u jakoj boji</translation>
    </message>
    <message>
      <source>Knock instead! Your word denies an honour, but your {suit} are headed by {card}.</source>
      <translation>Radije tuci! Tvoja riječ niječe veliku kartu, a u {suit:dat} imaš {card:acc}.</translation>
    </message>
    <message>
      <source>Knock only when a suit is first led. By now, partner has seen a round of {suit}.</source>
      <translation>Tuci samo kad se boja prvi put otvara. Već je prošao krug {suit:gen}.</translation>
    </message>
    <message>
      <source>Knock with your lowest coin, and keep the high ones for later.</source>
      <translation>Tuci najmanjim dinarom, a visoke sačuvaj za poslije.</translation>
    </message>
    <message>
      <source>Knock! Your {suit} are long and headed by {card}, and silence tells partner that they are not.</source>
      <translation>Tuci! Imaš duge {suit:acc} s {card:ins} na čelu, a šutnja partneru govori suprotno.</translation>
    </message>
    <message>
      <source>Know when your small cards have become winners.</source>
      <translation>Znaj kada su ti male karte postale sigurne.</translation>
    </message>
    <message>
      <source>Knows the maxims, and now and then plans ahead, mostly on lead.</source>
      <translation>Zna zlatna pravila, a katkad i planira, najčešće kad otvara.</translation>
    </message>
    <message>
      <source>La bella</source>
      <translation>Majstorica</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Jezik</translation>
    </message>
    <message>
      <source>Language, sound, names</source>
      <translation>Jezik, zvuk, imena</translation>
    </message>
    <message>
      <source>Last Trick</source>
      <translation>Prošla ruka</translation>
    </message>
    <message>
      <source>Last trick</source>
      <translation>Prošla ruka</translation>
    </message>
    <message>
      <source>Last trick</source>
      <comment>of a deal, which scores</comment>
      <translation>Ultima</translation>
    </message>
    <message>
      <source>Lattice</source>
      <translation>Rešetka</translation>
    </message>
    <message>
      <source>Lead a card that nobody can beat.</source>
      <translation>Otvori kartom od koje nitko nema jaču.</translation>
    </message>
    <message>
      <source>Lead a coin.</source>
      <translation>Otvori dinarom.</translation>
    </message>
    <message>
      <source>Lead a loser</source>
      <translation>Otvori kartom koja gubi</translation>
    </message>
    <message>
      <source>Lead a low baton, which gives nothing away.</source>
      <translation>Otvori malim baštonom, koji ništa ne poklanja.</translation>
    </message>
    <message>
      <source>Lead either card.</source>
      <translation>Otvori bilo kojom od dviju karata.</translation>
    </message>
    <message>
      <source>Lead from honours</source>
      <translation>Otvaranje od velikih karata</translation>
    </message>
    <message>
      <source>Lead from the dummy</source>
      <translation>Otvori mortovom kartom</translation>
    </message>
    <message>
      <source>Lead one of your three best cups.</source>
      <translation>Otvori jednom od svoje tri najjače kupe.</translation>
    </message>
    <message>
      <source>Lead the 4 of swords.</source>
      <translation>Otvori četvorkom špada.</translation>
    </message>
    <message>
      <source>Lead the 5 of cups.</source>
      <translation>Otvori peticom kupa.</translation>
    </message>
    <message>
      <source>Lead the 7 of swords from its packet.</source>
      <translation>Otvori sedmicom špada s njezine hrpice.</translation>
    </message>
    <message>
      <source>Lead the card that cannot lose.</source>
      <translation>Otvori kartom koja ne može izgubiti.</translation>
    </message>
    <message>
      <source>Lead the card that gives the lead away.</source>
      <translation>Otvori kartom kojom prepuštaš ruku.</translation>
    </message>
    <message>
      <source>Lead the card that is surest to lose.</source>
      <translation>Otvori kartom koja će najsigurnije izgubiti.</translation>
    </message>
    <message>
      <source>Lead the dummy’s ace.</source>
      <translation>Otvori mortovim asom.</translation>
    </message>
    <message>
      <source>Lead the suit that your partner kept.</source>
      <translation>Otvori boju koju je partner sačuvao.</translation>
    </message>
    <message>
      <source>Lead the weakest card in your hand.</source>
      <translation>Otvori svojom najslabijom kartom.</translation>
    </message>
    <message>
      <source>Lead to partner</source>
      <translation>Igraj prema partneru</translation>
    </message>
    <message>
      <source>Lead your 3 of coins.</source>
      <translation>Otvori tricom dinara.</translation>
    </message>
    <message>
      <source>Lead your last coin.</source>
      <translation>Otvori zadnjim dinarom.</translation>
    </message>
    <message>
      <source>Lead your lowest cup.</source>
      <translation>Otvori najslabijom kupom.</translation>
    </message>
    <message>
      <source>Lead your stronger sword.</source>
      <translation>Otvori jačom špadom.</translation>
    </message>
    <message>
      <source>Lead {best} for partner to take, and keep {other} for a trick of its own.</source>
      <translation>Otvori {best:ins} da partner uzme, a {other:acc} čuvaj za drugu ruku.</translation>
    </message>
    <message>
      <source>Lead {best} to draw out the 3. That clears the way for the ace, if partner has it.</source>
      <translation>Otvori {best:ins} da izvučeš tricu. Tako oslobađaš asa, ako ga ima partner.</translation>
    </message>
    <message>
      <source>Lead {best} to drive out {card} at once, and set up the suit. {other} does not force it out.</source>
      <translation>Otvori {best:ins} da odmah izvučeš {card:acc} i oslobodiš boju. {other} to ne može.</translation>
    </message>
    <message>
      <source>Lead {best} to drive out {card}. Once it has gone, your {suit} will take tricks.</source>
      <translation>Otvori {best:ins} da istjeraš {card:acc}. Nakon toga tvoje karte u {suit:dat} nose.</translation>
    </message>
    <message>
      <source>Lead {best} to flush out the ace. You have low batons enough to stay under it.</source>
      <translation>Otvori {best:ins} da istjeraš asa. Imaš dovoljno niskih baštona da ostaneš ispod njega.</translation>
    </message>
    <message>
      <source>Lead {best} to flush out the ace. You have no baton that could capture it.</source>
      <translation>Otvori {best:ins} da istjeraš asa. Nemaš baštona koji bi ga mogao uzeti.</translation>
    </message>
    <message>
      <source>Lead {best} to force out {card}, before it can become part of an accuso.</source>
      <translation>Otvori {best:ins} da istjeraš {card:acc} prije nego uđe u akužu.</translation>
    </message>
    <message>
      <source>Lead {best} to partner, who should be able to take it. Kept, its point may go to the other side.</source>
      <translation>Otvori {best:ins} prema partneru, koji bi ga trebao uzeti. Zadržiš li ga, taj punat može otići protivnicima.</translation>
    </message>
    <message>
      <source>Lead {best} towards partner, who has a better chance of taking that than of taking {other}.</source>
      <translation>Otvori {best:ins} prema partneru: to će lakše uzeti nego {other:acc}.</translation>
    </message>
    <message>
      <source>Lead {best} while the others can probably still follow. Kept, it may win a trick full of discards.</source>
      <translation>Otvori {best:ins} dok drugi vjerojatno još odgovaraju. Kasnije može uzeti ruku punu odbačenih karata.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the ace falls if it is short of guards, while {other} lets it win.</source>
      <translation>Otvori {best:ins}, odozgo: as pada ako nema dovoljno pratnje, a na {other:acc} bi uzeo ruku.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the ace falls under your high cards if it is short of guards.</source>
      <translation>Otvori {best:ins}, odozgo: as pada pod tvoje velike karte ako nema dovoljno pratnje.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the missing {suit} should fall, and the rest of yours will run.</source>
      <translation>Otvori {best:ins}, odozgo: preostale karte u {suit:dat} trebale bi pasti, pa tvoje nose redom.</translation>
    </message>
    <message>
      <source>Lead {best}, not a small one: it forces out a high card, and sets up your other {suit}.</source>
      <translation>Otvori {best:ins}, a ne malom: istjerat ćeš visoku kartu i osloboditi ostale svoje {suit:acc}.</translation>
    </message>
    <message>
      <source>Lead {best}, not a small one: it takes {card} to beat it, and that sets up your other {suit}.</source>
      <translation>Otvori {best:ins}, a ne malom: preko može samo {card}, a to oslobađa ostale tvoje {suit:acc}.</translation>
    </message>
    <message>
      <source>Lead {best}, to win or force out a high card. {other} lets even {card} take the trick.</source>
      <translation>Otvori {best:ins}, da uzmeš ruku ili istjeraš jaku kartu. Na {other:acc} ruku može uzeti čak i {card}.</translation>
    </message>
    <message>
      <source>Lead {best}, which should lose just as well. Keep {other}, the surer loser, for later.</source>
      <translation>Otvori {best:ins}: vjerojatno jednako gubi. {other:acc} čuvaj za kasnije, jer gubi sigurnije.</translation>
    </message>
    <message>
      <source>Lead {best}: it has a better chance than {other} of being beaten, and of losing you the lead.</source>
      <translation>Otvori {best:ins}: preko te karte netko će prijeći lakše nego preko {other:gen}, pa prepuštaš igru.</translation>
    </message>
    <message>
      <source>Lead {best}: it will probably hold the trick, while {other} is more likely to lose the lead.</source>
      <translation>Otvori {best:ins}: vjerojatno će uzeti ruku, dok uz {other:acc} lakše gubiš otvaranje.</translation>
    </message>
    <message>
      <source>Lead {best}: the ace has probably no guard left, and must then fall under it.</source>
      <translation>Otvori {best:ins}: as je vjerojatno ostao bez pratnje, pa mora pasti.</translation>
    </message>
    <message>
      <source>Leading {other} strips a guard from {card}, which is safer if the others lead that suit. Lead {best}.</source>
      <translation>Otvoriš li {other:ins}, {card} gubi pratnju: sigurnije je da tu boju otvore drugi. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Leads {suit}, as partner asked.</source>
      <translation>Otvara {suit:acc}, kako je partner tražio.</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Uči</translation>
    </message>
    <message>
      <source>Learned last week, and remembers only the trick before.</source>
      <translation>Naučio je igrati prošli tjedan i pamti samo zadnju ruku.</translation>
    </message>
    <message>
      <source>Leave the 3 and the 2 on the table: you will get them anyway. Choose a packet again to take it back.</source>
      <translation>Ostavi tricu i duju na stolu: ionako ćeš ih dobiti. Odaberi hrpicu ponovno da je vratiš.</translation>
    </message>
    <message>
      <source>Leave your short suits for the others to open.</source>
      <translation>Kratke boje neka otvaraju drugi.</translation>
    </message>
    <message>
      <source>Leave {other} on the table: an honour is plucked anyway, and uncovers another card. Take {best}.</source>
      <translation>Ostavi {other:acc} na stolu: veliku kartu ionako čupaš, a otkriva sljedeću. Uzmi {best:acc}.</translation>
    </message>
    <message>
      <source>Left and Right choose a card, Enter plays it.</source>
      <translation>Strelicama lijevo i desno biraš kartu, a tipkom Enter je igraš.</translation>
    </message>
    <message>
      <source>Left margin</source>
      <translation>Lijevi rub</translation>
    </message>
    <message>
      <source>Length and House Rules…</source>
      <translation>Trajanje i kućna pravila…</translation>
    </message>
    <message>
      <source>Length is still worth leading. But a busso would promise an honour, and your partner might lose an ace by trusting it.</source>
      <translation>Dugu boju ipak vrijedi otvoriti. No „tučem” bi obećalo veliku kartu, pa bi partner, vjerujući ti, mogao izgubiti asa.</translation>
    </message>
    <message>
      <source>Length, company and house rules of {game}</source>
      <translation>Trajanje, društvo i kućna pravila: {game}</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Lekcija</translation>
    </message>
    <message>
      <source>Lesson: {title}</source>
      <translation>Lekcija: {title}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Lekcije</translation>
    </message>
    <message>
      <source>Let the Computer Finish</source>
      <translation>Neka računalo dovrši</translation>
    </message>
    <message>
      <source>Let this round go with {best}. Keep {other} to win a later one, and make the rest of the suit.</source>
      <translation>Propusti ovaj krug {best:ins}. Čuvaj {other:acc} da uzmeš kasniji i odigraš ostatak boje.</translation>
    </message>
    <message>
      <source>Let this trick go with {best}. {other} can get you in later, in time for the last trick.</source>
      <translation>Propusti ovu ruku {best:ins}. {other} te kasnije može vratiti u igru, na vrijeme za zadnju ruku.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Razina</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Licencije</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Svijetlo</translation>
    </message>
    <message>
      <source>Line: expected points. ◆ Mistake.</source>
      <translation>Crta: očekivani punti. ◆ Greška.</translation>
    </message>
    <message>
      <source>Liscio</source>
      <translation>Lišo</translation>
    </message>
    <message>
      <source>Liscio and piombo</source>
      <translation>Lišo i piombo</translation>
    </message>
    <message>
      <source>Load partner’s trick</source>
      <translation>Napuni partnerovu ruku</translation>
    </message>
    <message>
      <source>Look at both hands before you lead. An ace is usually a risky lead, but the dummy’s is safe: you hold the 3 of that suit.</source>
      <translation>Prije otvaranja pogledaj i svoje i mortove karte. Otvarati asom obično je opasno, ali mortov je siguran: trica te boje je kod tebe.</translation>
    </message>
    <message>
      <source>Look back at the play so far</source>
      <translation>Pogledaj dosadašnju igru</translation>
    </message>
    <message>
      <source>Lose a trick now to win several later.</source>
      <translation>Izgubi jednu ruku sada da poslije uzmeš više njih.</translation>
    </message>
    <message>
      <source>Lose the loser first, and count before you choose.</source>
      <translation>Prvo izgubi što moraš, i broji prije nego što odlučiš.</translation>
    </message>
    <message>
      <source>Lose with high cards</source>
      <translation>Gubi jakim kartama</translation>
    </message>
    <message>
      <source>Lose with your highest card, and win while it is cheap.</source>
      <translation>Gubi najvišom kartom, a uzimaj dok je jeftino.</translation>
    </message>
    <message>
      <source>Lose {best} now, and keep {other} for the last trick, which is worth a whole point.</source>
      <translation>Izgubi sad {best:acc}, a {other:acc} čuvaj za ultimu, koja vrijedi cijeli punat.</translation>
    </message>
    <message>
      <source>Losing a trick now would leave you with nearly all the points. Can you take them all?</source>
      <translation>Izgubiš li sada ruku, ostaju ti gotovo svi punti. Možeš li uzeti baš sve?</translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a match</comment>
      <translation>Poraz</translation>
    </message>
    <message>
      <source>Lost for want of a point</source>
      <translation>Propada bez punta</translation>
    </message>
    <message>
      <source>Lovely!</source>
      <translation>Lijepo!</translation>
    </message>
    <message>
      <source>Low cards are your safety, so do not waste them. When you lose a trick, play the highest card that still loses. On a suit’s first round, when you are last and the trick is cheap, spend a 3 or a 2. Once somebody after you may have none of the suit, stay under.</source>
      <translation>Male su ti karte spas, pa ih ne troši uzalud. Kad gubiš ruku, igraj najvišu kartu koja još gubi. U prvom krugu boje, kad igraš na kraju i ruka je jeftina, potroši tricu ili duju. Čim netko iza tebe može biti bez te boje, ostani ispod.</translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, all {n} of your choices were sound.</source>
      <extracomment>Luck apart, your one choice was sound.</extracomment>
      <translation>
        <numerusform>Sreću na stranu, u {n} odluci nemaš nijednu grešku.</numerusform>
        <numerusform>Sreću na stranu, u {n} odluke nemaš nijednu grešku.</numerusform>
        <numerusform>Sreću na stranu, u {n} odluka nemaš nijednu grešku.</numerusform>
      </translation>
    </message>
    <message>
      <source>Luck apart, you made no mistake.</source>
      <translation>Sreću na stranu, nemaš nijednu grešku.</translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, you made {n} small slips.</source>
      <extracomment>Luck apart, you made {n} small slip.</extracomment>
      <translation>
        <numerusform>Sreću na stranu, imaš {n} sitan propust.</numerusform>
        <numerusform>Sreću na stranu, imaš {n} sitna propusta.</numerusform>
        <numerusform>Sreću na stranu, imaš {n} sitnih propusta.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, {n} mistakes cost you about {points} points.</source>
      <extracomment>Luck apart, {n} mistake cost you about {points} points.</extracomment>
      <translation>
        <numerusform>Sreću na stranu, {n} greška stajala te oko {points} punta.</numerusform>
        <numerusform>Sreću na stranu, {n} greške stajale su te oko {points} punta.</numerusform>
        <numerusform>Sreću na stranu, {n} grešaka stajalo te oko {points} punta.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, {n} mistakes hurt your chances in the match.</source>
      <extracomment>Luck apart, {n} mistake hurt your chances in the match.</extracomment>
      <translation>
        <numerusform>Sreću na stranu, {n} greška smanjila ti je izglede u partiji.</numerusform>
        <numerusform>Sreću na stranu, {n} greške smanjile su ti izglede u partiji.</numerusform>
        <numerusform>Sreću na stranu, {n} grešaka smanjilo ti je izglede u partiji.</numerusform>
      </translation>
    </message>
    <message>
      <source>Majolica</source>
      <translation>Majolika</translation>
    </message>
    <message>
      <source>Make no bid</source>
      <translation>Ne licitiraš</translation>
    </message>
    <message>
      <source>Make sure of the trick with {best}, then go on with your {suit}. {other} may lose the lead.</source>
      <translation>Osiguraj ruku {best:ins}, pa nastavi u {suit:dat}. Uz {other:acc} možeš izgubiti otvaranje.</translation>
    </message>
    <message>
      <source>Make your choice on the table, and the coach will say what it thinks.</source>
      <translation>Odaberi na stolu, a trener će reći što misli.</translation>
    </message>
    <message>
      <source>Many tables say liscio for striscio, and piombo for volo. You can choose the words in Preferences.</source>
      <translation>Za mnogim se stolovima umjesto „strišo” kaže „lišo”, a umjesto „volo” „piombo”. Riječi možeš odabrati u Postavkama.</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partije</translation>
    </message>
    <message>
      <source>Matches won</source>
      <translation>Dobivene partije</translation>
    </message>
    <message>
      <source>Means to count the cards, and loses track as the deal goes on.</source>
      <translation>Htjela bi brojiti karte, ali se putem izgubi.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Srednje</translation>
    </message>
    <message>
      <source>Mind the accusi</source>
      <translation>Misli na akuže</translation>
    </message>
    <message>
      <source>Mind the batons</source>
      <translation>Pazi na baštone</translation>
    </message>
    <message>
      <source>Mind the score: after {other} the match is as good as lost. {best} keeps a chance.</source>
      <translation>Pazi na rezultat: uz {other:acc} partija je gotovo izgubljena. Uz {best:acc} još imaš izgleda.</translation>
    </message>
    <message>
      <source>Mind the score: after {other} the match is lost. With {best} you can still win it.</source>
      <translation>Pazi na rezultat: uz {other:acc} partija je izgubljena. Uz {best:acc} još je možeš dobiti.</translation>
    </message>
    <message>
      <source>Mind the score: more points would win the match for your partner, not for you. Play {best}.</source>
      <translation>Pazi na rezultat: više punata donijelo bi partiju partneru, a ne tebi. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Mind the score: only {best} can still win the match. After {other} it is lost.</source>
      <translation>Pazi na rezultat: samo {best} još može dobiti partiju. Uz {other:acc} je izgubljena.</translation>
    </message>
    <message>
      <source>Mind the score: {best} all but makes sure of the match, and {other} puts it at risk.</source>
      <translation>Pazi na rezultat: uz {best:acc} partija je gotovo sigurna, a uz {other:acc} je riskiraš.</translation>
    </message>
    <message>
      <source>Mind the score: {other} would put a player out while you are behind. Play {best}.</source>
      <translation>Pazi na rezultat: {other} izbacuje igrača dok ti zaostaješ. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Greška</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>Greške</translation>
    </message>
    <message>
      <source>Mixed</source>
      <comment>levels</comment>
      <translation>Miješano</translation>
    </message>
    <message>
      <source>Monte</source>
      <translation>Monte</translation>
    </message>
    <message>
      <source>More games</source>
      <translation>Više igara</translation>
    </message>
    <message>
      <source>Mouse and keys</source>
      <translation>Miš i tipke</translation>
    </message>
    <message>
      <source>Move things along</source>
      <translation>Ubrzaj igru</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Bez zvuka</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Moj mac</translation>
    </message>
    <message>
      <source>My mistakes</source>
      <translation>Moje greške</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Naziv</translation>
    </message>
    <message>
      <source>Name of the deck</source>
      <translation>Naziv maca</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Imena</translation>
    </message>
    <message>
      <source>Napoletana of {suit}</source>
      <translation>Napolitana {suit:gen}</translation>
    </message>
    <message>
      <source>Neapolitan</source>
      <translation>Napuljske</translation>
    </message>
    <message>
      <source>Nearly the same picture, so a card may be there twice: {files}.</source>
      <translation>Ove su slike gotovo iste, pa se neka karta možda ponavlja: {files}.</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Nikad</translation>
    </message>
    <message>
      <source>Never be left on lead with cards that nobody can beat.</source>
      <translation>Nikad ne ostani na otvaranju s kartama koje nitko ne može tući.</translation>
    </message>
    <message>
      <source>New Cards</source>
      <translation>Nove karte</translation>
    </message>
    <message>
      <source>New in your hand</source>
      <translation>Nova među tvojim kartama</translation>
    </message>
    <message>
      <source>New to Italian cards?</source>
      <translation>Prvi put s talijanskim kartama?</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Dalje</translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation>Sljedeće dijeljenje</translation>
    </message>
    <message>
      <source>Next Lesson</source>
      <translation>Sljedeća lekcija</translation>
    </message>
    <message>
      <source>Next Puzzle</source>
      <translation>Sljedeći zadatak</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Sljedeća karta</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>Sljedeća lekcija</translation>
    </message>
    <message>
      <source>Next mistake</source>
      <translation>Sljedeća greška</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Sljedeći mjesec</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Ne</translation>
    </message>
    <message>
      <source>No accuso</source>
      <translation>Bez akuže</translation>
    </message>
    <message>
      <source>No ace, 2 or 3 is left in another hand.</source>
      <translation>Nitko drugi više nema ni asa, ni duju, ni tricu.</translation>
    </message>
    <message>
      <source>No card has carried a message yet.</source>
      <translation>Nijedna karta još nije ništa poručila.</translation>
    </message>
    <message>
      <source>No card that is out beats {other}, so it would win. Lead {best}, which can lose you the lead.</source>
      <translation>Nijedna preostala karta ne tuče {other:acc}, pa bi ruka bila tvoja. Otvori {best:ins}, da se možeš riješiti otvaranja.</translation>
    </message>
    <message>
      <source>No card was played.</source>
      <translation>Nije odigrana nijedna karta.</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Bez jasne promjene</translation>
    </message>
    <message>
      <source>No deals yet</source>
      <translation>Još nema dijeljenja</translation>
    </message>
    <message>
      <source>No finished matches yet</source>
      <translation>Još nema završenih partija</translation>
    </message>
    <message>
      <source>No mistakes to show</source>
      <translation>Nema grešaka za prikaz</translation>
    </message>
    <message>
      <source>No opponent can beat {best} now. Cash it while you have the lead, or it may be lost.</source>
      <translation>Nijedan protivnik sad ne može preko {best:gen}. Odigraj ga dok si na potezu, da ga ne izgubiš.</translation>
    </message>
    <message>
      <source>No opponent can beat {best} on this trick. Bring it home: kept, it may be lost.</source>
      <translation>U ovoj ruci nijedan protivnik ne može preko {best:gen}. Spasi ga: zadržiš li ga, možeš ga izgubiti.</translation>
    </message>
    <message>
      <source>No opponent can beat {other}, so it needs no saving: it is a trick of its own. Play {best}.</source>
      <translation>Nijedan protivnik ne može nadbiti {other:acc}, pa ga ne treba spašavati: sam nosi ruku. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>No opponent has any {suit}, so yours are all good. Run them now, starting with {best}.</source>
      <translation>Nijedan protivnik nema {suit:gen}, pa sve tvoje karte u boji nose. Odigraj ih sad, najprije {best:acc}.</translation>
    </message>
    <message>
      <source>No opponent has any {suit}: {other} would win, and collect their discards. Lead {best}.</source>
      <translation>Nijedan protivnik nema {suit:gen}: {other} uzima ruku i sve što odbace. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>No other hand can beat it.</source>
      <translation>Nitko je drugi ne može ubiti.</translation>
    </message>
    <message>
      <source>No pictures were found. Cards can be PNG, JPEG, GIF, BMP or SVG files; links are not followed.</source>
      <translation>Nije pronađena nijedna slika. Karte mogu biti datoteke PNG, JPEG, GIF, BMP ili SVG; poveznice se ne prate.</translation>
    </message>
    <message>
      <source>No rating in this game yet</source>
      <translation>U ovoj igri još nemaš rejting</translation>
    </message>
    <message>
      <source>No rule book that we found settles how the last trick counts in Traversone, so you may choose.</source>
      <translation>Nijedna knjiga pravila koju smo našli ne određuje kako se u igri ko manje broji ultima, pa možeš birati.</translation>
    </message>
    <message>
      <source>No rule book that we found settles the target, or how partners share their points, so these are our own choices.</source>
      <translation>Nijedna knjiga pravila koju smo našli ne određuje cilj ni kako partneri dijele punte, pa je to naš izbor.</translation>
    </message>
    <message>
      <source>No sola: the points count</source>
      <translation>Nema sole: punti se pišu</translation>
    </message>
    <message>
      <source>No such matches yet</source>
      <translation>Još nema takvih partija</translation>
    </message>
    <message>
      <source>No undo or hints</source>
      <translation>Bez poništavanja i savjeta</translation>
    </message>
    <message>
      <source>No unfinished matches</source>
      <translation>Nema nedovršenih partija</translation>
    </message>
    <message>
      <source>No {suit} left.</source>
      <translation>Više nema {suit:gen}.</translation>
    </message>
    <message>
      <source>No, let me play</source>
      <translation>Ne, želim igrati</translation>
    </message>
    <message>
      <source>Nobody Remembers</source>
      <translation>Nitko se ne sjeća</translation>
    </message>
    <message>
      <source>Nobody can follow in cups, so even the 4 would win, and the ace of batons could be thrown on it.</source>
      <translation>Na kupe nitko ne može odgovoriti, pa bi ruku nosila čak i četvorka, a na nju bi mogao pasti as baštona.</translation>
    </message>
    <message>
      <source>Nobody can lead a baton to you. The 3 of swords is your only way in, so it is worth more than one of them.</source>
      <translation>Nitko ti ne može otvoriti bašton. Trica špada jedini ti je ulaz, pa vrijedi više od jednog od njih.</translation>
    </message>
    <message>
      <source>Nobody can lead a baton, so the ace can wait for the next discard. The 3 of swords could have put you on lead for good.</source>
      <translation>Nitko ne može otvoriti bašton, pa as može čekati sljedeću priliku. Trica špada mogla ti je ostaviti otvaranje do kraja.</translation>
    </message>
    <message>
      <source>Nobody else can lead {suit}, so {other} can wait. First throw {best}, which could put you on lead.</source>
      <translation>Nitko drugi ne može otvoriti {suit:acc}, pa {other} može čekati. Prvo odbaci {best:acc}, da ne dođeš na potez.</translation>
    </message>
    <message>
      <source>Nobody else has {suit}, so {best} wins only if you lead it. Cash it before giving up the lead.</source>
      <translation>Nitko drugi nema {suit:gen}, pa {best} nosi samo ako ti otvoriš. Odigraj tu kartu prije nego što izgubiš otvaranje.</translation>
    </message>
    <message>
      <source>None</source>
      <comment>accusi</comment>
      <translation>Ne</translation>
    </message>
    <message>
      <source>None of your cards can be beaten</source>
      <translation>Od tvojih karata nema jačih</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Obično</translation>
    </message>
    <message>
      <source>Not on this sheet</source>
      <translation>Nema na ovom arku</translation>
    </message>
    <message>
      <source>Not that one. Lead the ace of cups, while your 3 is there to protect it.</source>
      <translation>Ne tom. Otvori asom kupa dok ga čuva tvoja trica.</translation>
    </message>
    <message>
      <source>Not that one. Look for the suit in which you hold the ace, the 2 and the 3.</source>
      <translation>Ne tom. Potraži boju u kojoj imaš asa, duju i tricu.</translation>
    </message>
    <message>
      <source>Not this time</source>
      <translation>Ovaj put ne</translation>
    </message>
    <message>
      <source>Not yet.</source>
      <translation>Još ne.</translation>
    </message>
    <message>
      <source>Not {choice} either. Try another.</source>
      <translation>Ni {choice}. Pokušaj drugo.</translation>
    </message>
    <message>
      <source>Nothing beats the 3, so your ace is safe on it. Now the 2 can never catch it.</source>
      <translation>Tricu ništa ne tuče, pa je tvoj as na njoj siguran. Duja ga više ne može uhvatiti.</translation>
    </message>
    <message>
      <source>Nothing can beat {best} on this trick. Bring it home now, and keep {other} to win another.</source>
      <translation>U ovoj ruci ništa ne može nadbiti {best:acc}. Spasi ga sada, a {other:acc} čuvaj za drugu ruku.</translation>
    </message>
    <message>
      <source>Nothing still out beats it.</source>
      <translation>U igri više nema jače karte.</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Sada</translation>
    </message>
    <message>
      <source>Now a whole deal, from the first card to the count. You and the player opposite want aces, court cards and the last trick. Here is the order of the cards once more.</source>
      <translation>Sada cijelo dijeljenje, od prve karte do brojenja. Ti i igrač preko puta želite aseve, figure i zadnju ruku. Evo još jednom redoslijeda karata.</translation>
    </message>
    <message>
      <source>Now everybody can see the dummy. It plays in its own turn, so your hand is dimmed. You hold the ace of swords, and need a safe trick to put it on.</source>
      <translation>Sada svi vide mortove karte. On igra kad je na redu, pa su tvoje zatamnjene. Imaš asa špada i treba ti sigurna ruka na koju ćeš ga staviti.</translation>
    </message>
    <message>
      <source>Now for the other end of the order. The low numbers hold no surprises: 7 beats 6, and 6 beats 5.</source>
      <translation>A sada drugi kraj niza. Kod malih brojeva nema iznenađenja: sedmica je jača od šestice, a šestica od petice.</translation>
    </message>
    <message>
      <source>Now go back to losing, for the ace of batons is still out. Choose with care: nobody else has any cups left.</source>
      <translation>Sada se vrati gubljenju, jer je as baštona još u igri. Pažljivo biraj: nitko drugi više nema kupa.</translation>
    </message>
    <message>
      <source>Now it is your own turn, and the dummy is dimmed. Its 3 cannot be beaten, and its tricks count for you.</source>
      <translation>Sada si ti na redu, a mortove su karte zatamnjene. Od njegove trice nema jače, a njegove se ruke broje tebi.</translation>
    </message>
    <message>
      <source>Now it is your partner who says busso, in cups.</source>
      <translation>Sada partner tuče, i to u kupama.</translation>
    </message>
    <message>
      <source>Now lead. “{signal}” tells your partner: “{meaning}”</source>
      <translation>Sad otvori. „{signal}” poručuje partneru: „{meaning}”</translation>
    </message>
    <message>
      <source>Now the same deal with {card}.</source>
      <translation>Sad isto dijeljenje, uz {card:acc}.</translation>
    </message>
    <message>
      <source>Number of deals</source>
      <translation>Broj dijeljenja</translation>
    </message>
    <message>
      <source>Numbered &amp;Deal…</source>
      <translation>&amp;Dijeljenje po broju…</translation>
    </message>
    <message>
      <source>Numbered Deal</source>
      <translation>Dijeljenje po broju</translation>
    </message>
    <message>
      <source>Off by default.</source>
      <translation>U početku je isključeno.</translation>
    </message>
    <message>
      <source>Oh no!</source>
      <translation>A joj!</translation>
    </message>
    <message>
      <source>On average {best} is better than {other} by {points} points.</source>
      <translation>{best} u prosjeku vrijedi {points} punta više nego {other}.</translation>
    </message>
    <message>
      <source>On by default.</source>
      <translation>U početku je uključeno.</translation>
    </message>
    <message>
      <source>On one’s own turn, they count only if declared just before one’s first card, so silence proves nothing. The table declares yours, unless you turn that off in Preferences.</source>
      <translation>Kad svatko akužava na svom redu, akuže vrijede samo ako se kažu neposredno prije prve karte, pa šutnja ništa ne dokazuje. Tvoje objavljuje stol, osim ako to isključiš u Postavkama.</translation>
    </message>
    <message>
      <source>On small cards and large hands</source>
      <translation>Na malim kartama i kad ih je mnogo</translation>
    </message>
    <message>
      <source>On the eastern Adriatic the game goes clockwise, to 41. Each player declares accusi just before their first card, and there is no volo. Choose Trešeta when you start a match to play it so.</source>
      <translation>Na istočnoj obali Jadrana igra se u smjeru kazaljke na satu, do 41. Svatko akužava neposredno prije svoje prve karte, a „volo” se ne govori. Želiš li igrati tako, na početku partije odaberi igru Trešeta.</translation>
    </message>
    <message>
      <source>Once somebody has 21 at the end of a deal, the highest total wins. If the leaders are level, another deal is played.</source>
      <translation>Kad netko na kraju dijeljenja ima 21, pobjeđuje najveći zbroj. Ako su vodeći izjednačeni, igra se još jedno dijeljenje.</translation>
    </message>
    <message>
      <source>Once that card has gone, what will stop their ace?</source>
      <translation>Kad ta karta ode, što će zaustaviti njihova asa?</translation>
    </message>
    <message>
      <source>One card back or forward</source>
      <translation>Jedna karta natrag ili naprijed</translation>
    </message>
    <message>
      <source>One card is clearly the best, given all that you can know. Play it.</source>
      <translation>Prema svemu što možeš znati, jedna je karta očito najbolja. Odigraj je.</translation>
    </message>
    <message>
      <source>One of the three now knows that they are with you. To find out which, lead a sure winner and see who adds points to it.</source>
      <translation>Netko od njih troje sada zna da je s tobom. Da otkriješ tko, otvori kartom koja sigurno nosi i gledaj tko na nju stavlja punte.</translation>
    </message>
    <message>
      <source>One of them can win at any time. The other may never have another chance.</source>
      <translation>Jedan od njih uzima bilo kada. Drugi možda više neće imati priliku.</translation>
    </message>
    <message>
      <source>One of your cards costs more than all the others together.</source>
      <translation>Jedna tvoja karta stoji više od svih ostalih zajedno.</translation>
    </message>
    <message>
      <source>One of your cups is sure to win a trick. Would you rather see that trick first?</source>
      <translation>Jedna će tvoja kupa sigurno uzeti ruku. Nije li bolja ona koju već vidiš?</translation>
    </message>
    <message>
      <source>One of your winners must go. Throw {best}, and keep {other}, which is a whole point.</source>
      <translation>Jedna od najjačih karata mora otići. Odbaci {best:acc}, a čuvaj {other:acc}, koji vrijedi cijeli punat.</translation>
    </message>
    <message>
      <source>One player takes all ten tricks.</source>
      <translation>Jedan igrač uzme svih deset ruku.</translation>
    </message>
    <message>
      <source>One player took every trick.</source>
      <translation>Jedan je igrač uzeo sve ruke.</translation>
    </message>
    <message>
      <source>One point for the ace and a third for the 3: this trick brings your side 1⅓.</source>
      <translation>Punat za asa i bela za tricu: ova ruka tvom paru donosi 1⅓.</translation>
    </message>
    <message>
      <source>One round has drawn half of the coins that were out. Your 2 guards the suit, and the 3 of swords is your way back.</source>
      <translation>Jedan je krug izvukao pola dinara koji su bili u igri. Duja čuva boju, a trica špada tvoj je ulaz.</translation>
    </message>
    <message>
      <source>One side takes all ten tricks.</source>
      <translation>Jedan par uzme svih deset ruku.</translation>
    </message>
    <message>
      <source>One suit has been led three times. How many of its cards can be left?</source>
      <translation>Jedna je boja otvorena triput. Koliko je njezinih karata moglo ostati?</translation>
    </message>
    <message>
      <source>One third in somebody else’s tricks stops a sola. The player who tried then scores 20, and the others nothing.</source>
      <translation>Jedna bela u tuđim rukama sprečava solu. Tko ju je pokušao, tada piše 20, a ostali ništa.</translation>
    </message>
    <message>
      <source>One third is all it takes. The sola is stopped, and every point that your rival has taken now counts.</source>
      <translation>Jedna je bela dovoljna. Sola je spriječena i protivniku se sada piše svaki punat koji je uzeo.</translation>
    </message>
    <message>
      <source>One to go. In Traversone the last trick is worth a third, and a sola needs that third too.</source>
      <translation>Još jedna. U igri ko manje ultima vrijedi jednu belu, a za solu treba i ona.</translation>
    </message>
    <message>
      <source>One trick back or forward</source>
      <translation>Jedna ruka natrag ili naprijed</translation>
    </message>
    <message>
      <source>Only higher {suit} are out, so {other} can duck. First throw {best}, which could win a trick.</source>
      <translation>U {suit:dat} su ostale samo jače karte, pa {other:acc} možeš podvući. Prvo odbaci {best:acc}, da ne uzme ruku.</translation>
    </message>
    <message>
      <source>Only one coin is out, and whoever holds it must follow suit.</source>
      <translation>U igri je samo jedan dinar, a tko ga ima, mora odgovoriti na boju.</translation>
    </message>
    <message>
      <source>Only one rule limits what you may play: if you hold a card of the suit that was led, you must play that suit. This is called following suit.</source>
      <translation>Samo jedno pravilo ograničava što smiješ igrati: ako imaš kartu otvorene boje, moraš igrati tu boju. To se zove odgovoriti na boju.</translation>
    </message>
    <message>
      <source>Only partner can beat {best}. Lead it, so that your side can run its {suit}.</source>
      <translation>Samo partner može prebiti {best:acc}. Otvori tom kartom, da vaš par odigra boju {suit:gen}.</translation>
    </message>
    <message>
      <source>Only the 3 and the 2 beat an ace.</source>
      <translation>Asa tuku samo trica i duja.</translation>
    </message>
    <message>
      <source>Only the 3 and the 2 of batons can take the ace when batons are led. Without them, lead batons and flush it out before it can be thrown on a trick of yours. With one of them, be rid of it at the first safe moment, but never in front of a player who may hold the ace.</source>
      <translation>Kad se igraju baštoni, asa mogu uzeti samo trica i duja. Ako ih nemaš, otvaraj baštone i istjeraj ga prije nego što ga bace na tvoju ruku. Ako imaš jednu od njih, riješi je se u prvoj sigurnoj prilici, ali nikad ispred igrača koji može imati asa.</translation>
    </message>
    <message>
      <source>Only the 7 was out. One high coin draws it, and then your three blanks are good too.</source>
      <translation>U igri je bila samo sedmica. Jedan je visoki dinar izvlači, a onda su sigurne i tvoje tri lišine.</translation>
    </message>
    <message>
      <source>Only the ace and the knave of coins are out. The 3 of batons would win a trick now, but you will need it later. First a low coin goes, to drive out the ace.</source>
      <translation>Od dinara su u igri samo as i fanat. Trica baštona odmah bi uzela ruku, ali trebat će ti poslije. Prvo ide mali dinar, da istjera asa.</translation>
    </message>
    <message>
      <source>Only the ace is still out in {suit}. Lead {best}, and it must fall.</source>
      <translation>Od {suit:gen} je vani još samo as. Otvori {best:ins} i mora pasti.</translation>
    </message>
    <message>
      <source>Only the called card is proof. Lead its suit, and let your partner take the trick with it.</source>
      <translation>Jedini je dokaz zvana karta. Otvori njezinu boju i pusti partnera da njome uzme ruku.</translation>
    </message>
    <message>
      <source>Only the contract counts: {other} may take more points, but {best} wins the deal more often.</source>
      <translation>Važan je samo ugovor: {other} može donijeti više punata, ali {best} češće dobiva dijeljenje.</translation>
    </message>
    <message>
      <source>Only the last of the deal</source>
      <translation>Samo zadnju kartu</translation>
    </message>
    <message>
      <source>Only the two defenders may signal. Accusi count for all four hands, but cards from two hands never combine.</source>
      <translation>Znakove smiju davati samo dva braniča. Akuže vrijede za sva četiri mjesta, ali se karte s dvaju mjesta nikad ne spajaju.</translation>
    </message>
    <message>
      <source>Only the two defenders may signal. Turn this off to play in silence.</source>
      <translation>Znakove smiju davati samo dva braniča. Isključi ovo da se igra šutke.</translation>
    </message>
    <message>
      <source>Only whole points count, and {other} is likelier to complete one. Play {best}.</source>
      <translation>Broje se samo cijeli punti, a uz {other:acc} lakše ćeš dovršiti jedan. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Only whole points count, so each side drops its fraction. Your 7⅓ becomes 7, and their 4⅓ becomes 4.</source>
      <translation>Broje se samo cijeli punti, pa svakom paru višak bela propada. Vaših 7⅓ postaje 7, a njihovih 4⅓ postaje 4.</translation>
    </message>
    <message>
      <source>Only your first look at a deal counts, up to any undo or hint.</source>
      <translation>Računa se samo tvoj prvi susret s dijeljenjem, do prvog poništavanja ili savjeta.</translation>
    </message>
    <message>
      <source>Only {name} can have {card}.</source>
      <translation>Samo {name} može imati {card:acc}.</translation>
    </message>
    <message>
      <source>Open Anyway</source>
      <translation>Svejedno otvori</translation>
    </message>
    <message>
      <source>Open Preferences</source>
      <translation>Otvori Postavke</translation>
    </message>
    <message>
      <source>Open a Match</source>
      <translation>Otvori partiju</translation>
    </message>
    <message>
      <source>Open a deal that a friend has sent</source>
      <translation>Otvori dijeljenje koje je poslao prijatelj</translation>
    </message>
    <message>
      <source>Open a saved match</source>
      <translation>Otvori spremljenu partiju</translation>
    </message>
    <message>
      <source>Open the line that a friend has sent you.</source>
      <translation>Otvori redak koji ti je poslao prijatelj.</translation>
    </message>
    <message>
      <source>Open these pages</source>
      <translation>Otvori ove stranice</translation>
    </message>
    <message>
      <source>Open your long suit</source>
      <translation>Otvori dugu boju</translation>
    </message>
    <message>
      <source>Open your long suit with {best}. That is where your small cards can become tricks.</source>
      <translation>Otvori dugu boju {best:ins}. Ondje tvoje male karte mogu početi nositi.</translation>
    </message>
    <message>
      <source>Open your longest suit</source>
      <translation>Otvori najdužu boju</translation>
    </message>
    <message>
      <source>Open your longest suit. With four or more cards and the 3 or the 2, knock; without an honour, never. Lead low when you hold one honour, or the 3 and the ace, so that your partner can help. With the 3 and the 2, or the 2 and the ace, lead an honour.</source>
      <translation>Otvori najdužu boju. S četiri ili više karata i tricom ili dujom tuci; bez velike karte nikada. S jednom velikom kartom, ili s tricom i asom, otvori nisko da partner može pomoći. S tricom i dujom, ili s dujom i asom, otvori velikom kartom.</translation>
    </message>
    <message>
      <source>Opens {suit} in silence, so it is not a suit to knock in.</source>
      <translation>Otvara {suit:acc} šutke, dakle to nije boja u kojoj bi se tuklo.</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Protivnik</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Protivnici</translation>
    </message>
    <message>
      <source>Opposite you, its cards are yours to play. In either other seat, you and a partner defend.</source>
      <translation>Ako je nasuprot tebi, njegove karte igraš ti. Na druga dva mjesta braniš se s partnerom.</translation>
    </message>
    <message>
      <source>Opposite you: you play it</source>
      <translation>Nasuprot: igraš za njega</translation>
    </message>
    <message>
      <source>Or stop after</source>
      <translation>Ili ukupno</translation>
    </message>
    <message>
      <source>Or take all {worth} for a sola.</source>
      <translation>Ili uzmi svih {worth} za solu.</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Redoslijed</translation>
    </message>
    <message>
      <source>Order of the cards</source>
      <translation>Redoslijed karata</translation>
    </message>
    <message>
      <source>Order of the ranks</source>
      <translation>Redoslijed vrijednosti</translation>
    </message>
    <message>
      <source>Order of the suits</source>
      <translation>Redoslijed boja</translation>
    </message>
    <message>
      <source>Order of your hand</source>
      <translation>Redoslijed tvojih karata</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Ostalo</translation>
    </message>
    <message>
      <source>Other aces</source>
      <translation>Ostali asovi</translation>
    </message>
    <message>
      <source>Other ideas</source>
      <translation>Ostale ideje</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Ajme!</translation>
    </message>
    <message>
      <source>Ouch! The player on your right takes 11⅓ points in a single trick.</source>
      <translation>Ajme! Igrač zdesna u jednoj ruci dobiva 11⅓ punata.</translation>
    </message>
    <message>
      <source>Out</source>
      <comment>eliminated</comment>
      <translation>Izvan igre</translation>
    </message>
    <message>
      <source>Overtake partner with {best}: it wins now and gives you the lead, while later it may be captured.</source>
      <translation>Prebij partnera {best:ins}: ta karta sad uzima i daje ti otvaranje, a kasnije može pasti.</translation>
    </message>
    <message>
      <source>Overtake partner with {best}: your good {suit} take tricks only if you have the lead.</source>
      <translation>Preuzmi partnerovu ruku {best:ins}: tvoje karte u {suit:dat} nose samo ako ti otvaraš.</translation>
    </message>
    <message>
      <source>Packet {number}</source>
      <translation>Hrpica {number}</translation>
    </message>
    <message>
      <source>Packets</source>
      <translation>Hrpice</translation>
    </message>
    <message>
      <source>Panels and dialogs</source>
      <translation>Ploče i prozori</translation>
    </message>
    <message>
      <source>Part with the right cards</source>
      <translation>Odbaci prave karte</translation>
    </message>
    <message>
      <source>Part with your smallest cards first: {best}, not {other}.</source>
      <translation>Prvo daj najmanje karte: {best:acc}, a ne {other:acc}.</translation>
    </message>
    <message>
      <source>Part with {best}: in so weak a suit it would only be captured.</source>
      <translation>Daj {best:acc}: u tako slaboj boji tu bi kartu samo uhvatili.</translation>
    </message>
    <message>
      <source>Part with {best}: it has no higher card beside it, and is easily captured in the play.</source>
      <translation>Daj {best:acc}: uza se nema više karte, pa ga je lako uhvatiti.</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>Partner</translation>
    </message>
    <message>
      <source>Partner</source>
      <comment>as a subject</comment>
      <translation>Partner</translation>
    </message>
    <message>
      <source>Partner</source>
      <comment>on a name plate</comment>
      <translation>Partner</translation>
    </message>
    <message>
      <source>Partner asked for {suit}, and is waiting for the suit to come back. Lead {best}.</source>
      <translation>Partner traži {suit:acc} i čeka da vratiš boju. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Partner expects {best}. Little is lost with {other}, but it breaks the conventions.</source>
      <translation>Partner očekuje {best:acc}. Uz {other:acc} gubiš malo, ali kršiš dogovore.</translation>
    </message>
    <message>
      <source>Partner has no {suit} left, so {other} would run into the opponents’ higher cards. Lead {best}.</source>
      <translation>Partner više nema {suit:gen}, pa na {other:acc} čekaju jače karte protivnika. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Partner has no {suit}, and cannot help {other}. Lead {best}, which partner may be able to win.</source>
      <translation>Partner nema {suit:gen}, pa ne može pomoći {other:dat}. Otvori {best:ins}: tu bi ruku partner mogao uzeti.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}, and leading them would expose it. Lead {best}.</source>
      <translation>Partner ima asa {suit:gen}, a otvaranjem te boje ga izlažeš. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}. Lead {best} to draw out the 3, and the ace is then good.</source>
      <translation>Partner ima asa {suit:gen}. Otvori {best:ins} da izvučeš tricu, pa as postaje najjači.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}. Lead {best} towards it, to help it home.</source>
      <translation>Partner ima asa {suit:gen}. Otvori {best:ins} da mu ga pomogneš spasiti.</translation>
    </message>
    <message>
      <source>Partner has {card}, and can take this trick. Do not waste {other} on it: play {best}.</source>
      <translation>Partner ima {card:acc} i može uzeti ovu ruku. Ne troši na nju {other:acc}: odigraj {best:acc}.</translation>
    </message>
    <message>
      <source>Partner has {card}. Lead {best} to put partner in, and keep the lead on your side.</source>
      <translation>Partner ima {card:acc}. Otvori {best:ins} da dođe na potez, pa potez ostaje vama.</translation>
    </message>
    <message>
      <source>Partner has {card}. Let it win, by leading {best}, and keep {other} for a trick of its own.</source>
      <translation>Partner ima {card:acc}. Otvori {best:ins} da uzme ruku, a {other:acc} čuvaj za drugu.</translation>
    </message>
    <message>
      <source>Partner knocked in {suit}, and should be able to win there. Lead {best} to put partner in.</source>
      <translation>Partner je tukao u {suit:dat}, pa bi ondje trebao uzeti ruku. Otvori {best:ins} da dođe na potez.</translation>
    </message>
    <message>
      <source>Partner knocked, which asks for your best card. Play {best}, then lead the suit back.</source>
      <translation>Partner tuče i traži tvoju najjaču kartu. Igraj {best:acc}, pa vrati boju.</translation>
    </message>
    <message>
      <source>Partner knocked, which asks for your best card. Play {best}: {other} says you have no better.</source>
      <translation>Partner tuče i traži tvoju najjaču kartu. Igraj {best:acc}: {other} kaže da nemaš bolje.</translation>
    </message>
    <message>
      <source>Partner may well have the ace of {suit}, and leading them would expose it. Lead {best}.</source>
      <translation>Partner lako može imati asa {suit:gen}, a otvaranjem te boje ga izlažeš. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Partner may well take this trick, so put {best} on it. Kept, it is more often lost.</source>
      <translation>Ovu ruku lako može uzeti partner, pa na nju stavi {best:acc}. Inače se ti punti češće gube.</translation>
    </message>
    <message>
      <source>Partner probably has the ace of {suit}. Lead {best}, to help it home.</source>
      <translation>Partner vjerojatno ima asa {suit:gen}. Otvori {best:ins} da ga lakše spasi.</translation>
    </message>
    <message>
      <source>Partner probably has {card}. Lead {best} to put partner in: {other} would get less help.</source>
      <translation>Partner vjerojatno ima {card:acc}. Otvori {best:ins} da dođe na potez: {other:dat} bi teže pomogao.</translation>
    </message>
    <message>
      <source>Partner threw {suit} away and cannot help there, so do not lead away from {card}. Lead {best}.</source>
      <translation>Partner je odbacivao boju {suit:gen} i tu ne može pomoći, pa ne otvaraj ispod {card:gen}. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Partner threw {suit} away, which shows weakness there: {other} would get no help. Lead {best}.</source>
      <translation>Partner je odbacio {suit:acc}, pa je ondje slab: uz {other:acc} ne čekaj pomoć. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>Partner will probably take this trick, so load it with {best}. Kept, it is more often lost.</source>
      <translation>Ovu će ruku vjerojatno uzeti partner, pa je napuni {best:ins}. Inače se ti punti češće gube.</translation>
    </message>
    <message>
      <source>Partners agree on what their signals promise. The computer keeps to these conventions, and expects them of you. The honours are the 3, the 2 and the ace.</source>
      <translation>Partneri se dogovaraju što njihovi znakovi obećavaju. Računalo se drži ovih dogovora, a isto očekuje i od tebe. Velike su karte trica, duja i as.</translation>
    </message>
    <message>
      <source>Partners may not discuss their cards. But whoever leads may say one of three words: busso, {last} or {more}. The opponents hear it too.</source>
      <translation>Partneri ne smiju razgovarati o kartama. Ali tko otvara, smije reći jednu od tri riječi: tučem, {last} ili {more}. Čuju je i protivnici.</translation>
    </message>
    <message>
      <source>Partners sit opposite and count their tricks together. The ace of batons is an ordinary ace, and the last trick takes the fractions, so every deal is worth 11. A pair that takes all 11 gives them to the other pair instead. The first pair to reach 21 loses.</source>
      <translation>Partneri sjede jedan nasuprot drugome i zajedno broje svoje ruke. As baštona običan je as, a višak bela ide uz ultimu, pa svako dijeljenje vrijedi 11. Par koji uzme svih 11 daje ih drugom paru. Gubi par koji prvi dođe do 21.</translation>
    </message>
    <message>
      <source>Partners sit opposite each other, and everyone is dealt ten cards. Each side tries to take the valuable cards in its tricks, and to win the last trick.</source>
      <translation>Partneri sjede jedan nasuprot drugome i svatko dobiva deset karata. Svaki par nastoji u svojim rukama skupiti vrijedne karte i uzeti zadnju ruku, ultimu.</translation>
    </message>
    <message>
      <source>Partners!</source>
      <translation>Partneri!</translation>
    </message>
    <message>
      <source>Partner’s card can still be beaten, so do not risk {other} on it. Play {best}.</source>
      <translation>Partnerovu kartu još mogu prijeći, pa ne riskiraj {other:acc}. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Partner’s card may not hold. Go up with {best}, so that the trick stays on your side.</source>
      <translation>Partnerova karta možda neće izdržati. Idi gore {best:ins}, da ruka ostane vaša.</translation>
    </message>
    <message>
      <source>Partner’s trick does not need {other}, which can win one of its own. Play {best}.</source>
      <translation>Partnerovoj ruci ne treba {other}: ta karta može uzeti svoju. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Pas&amp;te a Deal</source>
      <translation>&amp;Zalijepi dijeljenje</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a bid</comment>
      <translation>Dalje</translation>
    </message>
    <message>
      <source>Paste a Deal</source>
      <translation>Zalijepi dijeljenje</translation>
    </message>
    <message>
      <source>Paste a deal</source>
      <translation>Zalijepi dijeljenje</translation>
    </message>
    <message>
      <source>Piacentine</source>
      <translation>Piacentine</translation>
    </message>
    <message>
      <source>Pick a partner from the steps</source>
      <translation>Odaberi partnera sa stepenica</translation>
    </message>
    <message>
      <source>Pick an opponent from the steps</source>
      <translation>Odaberi protivnika sa stepenica</translation>
    </message>
    <message>
      <source>Pick the cards as they were dealt.</source>
      <translation>Odaberi karte kako su podijeljene.</translation>
    </message>
    <message>
      <source>Pick two packets, and pluck from the others.</source>
      <translation>Odaberi dvije hrpice, a s ostalih čupaj.</translation>
    </message>
    <message>
      <source>Pick your packets</source>
      <translation>Odaberi hrpice</translation>
    </message>
    <message>
      <source>Picking</source>
      <translation>Odabir</translation>
    </message>
    <message>
      <source>Piombo</source>
      <translation>Piombo</translation>
    </message>
    <message>
      <source>Place the Grid Yourself…</source>
      <translation>Postavi mrežu ručno…</translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation>Planiraj završnicu</translation>
    </message>
    <message>
      <source>Plan the last trick</source>
      <translation>Planiraj ultimu</translation>
    </message>
    <message>
      <source>Plan the two hands as one: win with a 3 in one, and add the ace from the other. In defence, look at the dummy before you lead, and keep your aces away from its 3s and 2s.</source>
      <translation>Svoje i mortove karte planiraj kao cjelinu: uzmi tricom iz jednih, a dodaj asa iz drugih. U obrani prije otvaranja pogledaj mortove karte i čuvaj aseve od njegovih trica i duja.</translation>
    </message>
    <message>
      <source>Planning the last trick</source>
      <translation>Plan za zadnju ruku</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a card</comment>
      <translation>Odigraj</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a game</comment>
      <translation>Igraj</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>tab of the preferences</comment>
      <translation>Igra</translation>
    </message>
    <message>
      <source>Play Again</source>
      <translation>Igraj ponovno</translation>
    </message>
    <message>
      <source>Play It Anyway</source>
      <translation>Ipak igraj</translation>
    </message>
    <message>
      <source>Play Round {number}</source>
      <translation>Igraj {number}. kolo</translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation>Igraj ovo dijeljenje</translation>
    </message>
    <message>
      <source>Play a Match</source>
      <translation>Zaigraj partiju</translation>
    </message>
    <message>
      <source>Play a card</source>
      <translation>Odigraj kartu</translation>
    </message>
    <message>
      <source>Play a coin that leaves the trick to your partner.</source>
      <translation>Odigraj dinar koji ruku ostavlja partneru.</translation>
    </message>
    <message>
      <source>Play a forced card for me</source>
      <translation>Kad nemam izbora, igraj za mene</translation>
    </message>
    <message>
      <source>Play a match to the end and it is kept here, ready to review, with your statistics.</source>
      <translation>Odigraj partiju do kraja i ostat će ovdje, spremna za analizu, zajedno s tvojom statistikom.</translation>
    </message>
    <message>
      <source>Play a numbered deal</source>
      <translation>Igraj dijeljenje po broju</translation>
    </message>
    <message>
      <source>Play and say “{signal}”</source>
      <translation>Odigraj i reci „{signal}”</translation>
    </message>
    <message>
      <source>Play at an Even Table</source>
      <translation>Igraj za ravnopravnim stolom</translation>
    </message>
    <message>
      <source>Play for every trick, since a cappotto doubles the stake. {best} gives the best chance of it.</source>
      <translation>Igraj na sve ruke, jer kapot udvostručuje ulog. Uz {best:acc} su izgledi najveći.</translation>
    </message>
    <message>
      <source>Play for the contract</source>
      <translation>Igraj za ugovor</translation>
    </message>
    <message>
      <source>Play for the match</source>
      <translation>Igraj za partiju</translation>
    </message>
    <message>
      <source>Play for the match, not the deal: at this score {best} wins it more often than {other}.</source>
      <translation>Igraj za partiju, a ne za dijeljenje: pri ovom rezultatu {best} je dobiva češće nego {other}.</translation>
    </message>
    <message>
      <source>Play from the dummy’s hand now</source>
      <translation>Sada igraj mortovu kartu</translation>
    </message>
    <message>
      <source>Play from your own hand now</source>
      <translation>Sada igraj svoju kartu</translation>
    </message>
    <message>
      <source>Play in two pairs</source>
      <translation>Igra se u dva para</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>Ponovi je</translation>
    </message>
    <message>
      <source>Play la Bella</source>
      <translation>Igraj majstoricu</translation>
    </message>
    <message>
      <source>Play the Four Deals</source>
      <translation>Igraj četiri dijeljenja</translation>
    </message>
    <message>
      <source>Play the chosen card, or cut a pause short</source>
      <translation>Odigraj odabranu kartu ili skrati stanku</translation>
    </message>
    <message>
      <source>Play the dummy’s strongest sword.</source>
      <translation>Igraj mortovu najjaču špadu.</translation>
    </message>
    <message>
      <source>Play the hand as it was dealt, and lead</source>
      <translation>Igraš s dobivenim kartama i otvaraš</translation>
    </message>
    <message>
      <source>Play the highest card that still loses. If you must win, win with your most dangerous card.</source>
      <translation>Igraj najjaču kartu koja još gubi. Ako moraš uzeti ruku, uzmi je najopasnijom kartom.</translation>
    </message>
    <message>
      <source>Play the highest card that still loses: {best} goes for free now, and {other} can duck later.</source>
      <translation>Igraj najvišu kartu koja još gubi: {best} sad odlazi besplatno, a {other} se podvlači kasnije.</translation>
    </message>
    <message>
      <source>Play the same cards as a friend.</source>
      <translation>Igraj istim kartama kao prijatelj.</translation>
    </message>
    <message>
      <source>Play to</source>
      <translation>Igra se do</translation>
    </message>
    <message>
      <source>Play with these cards</source>
      <translation>Igraj s ovim kartama</translation>
    </message>
    <message>
      <source>Play without undo or hints, and it appears here.</source>
      <translation>Igraj bez poništavanja i savjeta pa će se pojaviti ovdje.</translation>
    </message>
    <message>
      <source>Play your best card of this suit, and return it</source>
      <translation>Igraj najjaču kartu ove boje i vrati mi boju</translation>
    </message>
    <message>
      <source>Play your best card, even the ace. If you win, take your sure tricks and then return the suit. When an opponent knocks, play low.</source>
      <translation>Igraj najjaču kartu, čak i asa. Ako uzmeš ruku, pokupi sigurne ruke, pa vrati boju. Kad tuče protivnik, igraj malu.</translation>
    </message>
    <message>
      <source>Play your highest cup that still loses.</source>
      <translation>Odigraj najjaču kupu koja još gubi.</translation>
    </message>
    <message>
      <source>Play your last card.</source>
      <translation>Odigraj zadnju kartu.</translation>
    </message>
    <message>
      <source>Play your own hand and the dummy’s together.</source>
      <translation>Igraj zajedno svojim i mortovim kartama.</translation>
    </message>
    <message>
      <source>Play {best} now, so that {card} is left to take the last trick and its whole point.</source>
      <translation>Igraj sad {best:acc}, da ti {card} ostane za ultimu i njezin cijeli punat.</translation>
    </message>
    <message>
      <source>Play {best} now, while {card} may have to take it. Kept, it is even likelier to be yours.</source>
      <translation>Odigraj sad {best:acc}, dok ga {card} možda mora uzeti. Zadržiš li ga, još će vjerojatnije ostati tebi.</translation>
    </message>
    <message>
      <source>Play {best} now: a later player will probably have to beat it, and take its points.</source>
      <translation>Igraj sad {best:acc}: netko iza tebe vjerojatno će ga morati prijeći i uzeti te punte.</translation>
    </message>
    <message>
      <source>Play {best} now: it will probably get through, and is in more danger if you keep it.</source>
      <translation>Igraj sad {best:acc}: vjerojatno će proći, a zadržiš li ga, u većoj je opasnosti.</translation>
    </message>
    <message>
      <source>Play {best} to empty that suit, and throw the ace of batons on it later. Keep {other} as cover.</source>
      <translation>Odigraj {best:acc} da isprazniš tu boju, pa kasnije na nju baci asa baštona. Čuvaj {other:acc} kao zaklon.</translation>
    </message>
    <message>
      <source>Play {best} to empty that suit. Keep {other} as cover, so that {card} need not win a trick.</source>
      <translation>Igraj {best:acc} da isprazniš tu boju. Čuvaj {other:acc} kao zaklon, da {card} ne mora uzeti ruku.</translation>
    </message>
    <message>
      <source>Play {best} to shorten that suit. Once you are out of {suit}, you can throw {card} on them.</source>
      <translation>Igraj {best:acc} da skratiš tu boju. Kad ostaneš bez {suit:gen}, možeš odbaciti {card:acc}.</translation>
    </message>
    <message>
      <source>Play {best}, and keep the 3 with the ace until the 2 has gone. Both are then good.</source>
      <translation>Igraj {best:acc}, a tricu drži uz asa dok ne ode duja. Tada oboje nose.</translation>
    </message>
    <message>
      <source>Play {best}, and keep {other}: you will need a low card later, to lose a costlier trick.</source>
      <translation>Igraj {best:acc} i čuvaj {other:acc}: kasnije će ti trebati niska karta da izgubiš skuplju ruku.</translation>
    </message>
    <message>
      <source>Play {best}, which a later player can still beat. {other} is far likelier to take the trick.</source>
      <translation>Igraj {best:acc}: tu kartu netko iza tebe još može nadbiti. {other} će mnogo lakše uzeti ruku.</translation>
    </message>
    <message>
      <source>Play {best}, your last in the suit. When {suit} are next led, you can throw {card}.</source>
      <translation>Igraj {best:acc}, zadnju kartu u boji. Onda na {suit:acc} možeš odbaciti {card:acc}.</translation>
    </message>
    <message>
      <source>Play {card}.</source>
      <translation>Igraj {card:acc}.</translation>
    </message>
    <message>
      <source>Play {suit} from the dummy</source>
      <translation>Igraj {suit:acc} iz mortovih karata</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Odigrano</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>a card</comment>
      <translation>Odigrana</translation>
    </message>
    <message>
      <source>Played by you</source>
      <translation>Igraš ti</translation>
    </message>
    <message>
      <source>Played by {name}</source>
      <translation>Igra {name}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Igrači</translation>
    </message>
    <message>
      <source>Playing Tressette well</source>
      <translation>Kako dobro igrati trešetu</translation>
    </message>
    <message>
      <source>Playing by keyboard</source>
      <translation>Igra tipkovnicom</translation>
    </message>
    <message>
      <source>Playing for your partner</source>
      <translation>Igra za partnera</translation>
    </message>
    <message>
      <source>Playing well</source>
      <translation>Kako dobro igrati</translation>
    </message>
    <message>
      <source>Plucking</source>
      <translation>Čupanje</translation>
    </message>
    <message>
      <source>Points</source>
      <comment>counted in a deal</comment>
      <translation>Punti</translation>
    </message>
    <message>
      <source>Points
a deal</source>
      <translation>Punti po
dijeljenju</translation>
    </message>
    <message>
      <source>Points a deal</source>
      <translation>Punti po dijeljenju</translation>
    </message>
    <message>
      <source>Points are bad:
the lowest wins</source>
      <translation>Punti su loši:
manje je bolje</translation>
    </message>
    <message>
      <source>Points are bad: take as few as you can.</source>
      <translation>Punti su loši: uzmi ih što manje.</translation>
    </message>
    <message>
      <source>Points for the ace of batons</source>
      <translation>Punti za asa baštona</translation>
    </message>
    <message>
      <source>Points taken after {card}: {points}</source>
      <translation>Uzeti punti nakon {card:gen}: {points}</translation>
    </message>
    <message>
      <source>Points taken after {card}: {points}. After {other}: {other_points}.</source>
      <translation>Uzeti punti nakon {card:gen}: {points}. Nakon {other:gen}: {other_points}.</translation>
    </message>
    <message>
      <source>Points taken so far: {points}.</source>
      <translation>Dosad uzeti punti: {points}.</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>Pozicija</translation>
    </message>
    <message>
      <source>Position in the deal</source>
      <translation>Mjesto u dijeljenju</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Vježbaj</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Postavke</translation>
    </message>
    <message>
      <source>Press the leader</source>
      <translation>Pritisni vodećeg</translation>
    </message>
    <message>
      <source>Press the rival with the lowest score: {best} sends more points that way than {other}.</source>
      <translation>Pritisni suparnika s najmanje punata: {best} mu ih šalje više nego {other}.</translation>
    </message>
    <message>
      <source>Preview of the deck</source>
      <translation>Pregled maca</translation>
    </message>
    <message>
      <source>Previous</source>
      <comment>page</comment>
      <translation>Prethodno</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Prethodna karta</translation>
    </message>
    <message>
      <source>Previous mistake</source>
      <translation>Prethodna greška</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Prethodni mjesec</translation>
    </message>
    <message>
      <source>Previous total</source>
      <translation>Prethodni zbroj</translation>
    </message>
    <message>
      <source>Progress of the analysis</source>
      <translation>Napredak analize</translation>
    </message>
    <message>
      <source>Progress through the lesson</source>
      <translation>Napredak u lekciji</translation>
    </message>
    <message>
      <source>Put aces and court cards on tricks that your partner is sure to win, and blanks on the others.</source>
      <translation>Asove i figure daj na ruke koje partner sigurno nosi, a lišine na ostale.</translation>
    </message>
    <message>
      <source>Put in {best}: it wins the trick or forces out a higher card, while {other} lets them win cheaply.</source>
      <translation>Stavi {best:acc}: ili nosi ili izvlači višu kartu, a uz {other:acc} ruku uzimaju jeftino.</translation>
    </message>
    <message>
      <source>Put {best} aside, where it cannot be captured: the last trick wins it back. Keep {other} to play.</source>
      <translation>Odloži {best:acc}, gdje ga nitko ne može uhvatiti: vraćaš ga zadnjom rukom. {other:acc} zadrži za igru.</translation>
    </message>
    <message>
      <source>Put {best} aside. The discards go with the last trick, so you can still win their points.</source>
      <translation>Odloži {best:acc}. Odbačene karte idu uz ultimu, pa njihove punte još možeš uzeti.</translation>
    </message>
    <message>
      <source>Put {best} on partner’s trick. Only whole points score, and its third may complete one.</source>
      <translation>Stavi {best:acc} na partnerovu ruku. Vrijede samo cijeli punti, a ta bela može dovršiti jedan.</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Zadaci</translation>
    </message>
    <message>
      <source>Quit Anyway</source>
      <translation>Ipak izađi</translation>
    </message>
    <message>
      <source>Quit Without Saving?</source>
      <translation>Izaći bez spremanja?</translation>
    </message>
    <message>
      <source>Quit the game</source>
      <translation>Izađi iz igre</translation>
    </message>
    <message>
      <source>Rank of column {number}: {rank}</source>
      <translation>Vrijednost {number}. stupca: {rank}</translation>
    </message>
    <message>
      <source>Rank order</source>
      <translation>Redoslijed</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>Rejting</translation>
    </message>
    <message>
      <source>Re&amp;play This Deal</source>
      <translation>Igraj &amp;dijeljenje ispočetka</translation>
    </message>
    <message>
      <source>Re&amp;view</source>
      <translation>&amp;Analiza</translation>
    </message>
    <message>
      <source>Read down your side’s column. Three aces make 3. Ten cards at a third each make 3⅓. The last trick makes 1. Together that is 7⅓.</source>
      <translation>Pogledaj stupac svog para. Tri asa daju 3. Deset karata po belu daje 3⅓. Ultima daje 1. Zajedno je to 7⅓.</translation>
    </message>
    <message>
      <source>Read the discards</source>
      <translation>Čitaj odbačene karte</translation>
    </message>
    <message>
      <source>Read the page, then continue</source>
      <translation>Pročitaj stranicu, pa nastavi</translation>
    </message>
    <message>
      <source>Read the trick</source>
      <translation>Prati ruku</translation>
    </message>
    <message>
      <source>Reading the cards…</source>
      <translation>Čitanje karata…</translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation>Čitanje stola</translation>
    </message>
    <message>
      <source>Reads your hand better with every trick.</source>
      <translation>Iz ruke u ruku sve ti bolje čita karte.</translation>
    </message>
    <message>
      <source>Real Deal</source>
      <translation>Pravo dijeljenje</translation>
    </message>
    <message>
      <source>Really</source>
      <translation>Stvarno</translation>
    </message>
    <message>
      <source>Rebuilding the list of your matches…</source>
      <translation>Popis tvojih partija ponovno se izrađuje…</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Manje animacija</translation>
    </message>
    <message>
      <source>Regulars</source>
      <translation>Članovi</translation>
    </message>
    <message>
      <source>Regulars…</source>
      <translation>Članovi…</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Revanš</translation>
    </message>
    <message>
      <source>Remember what a busso asks for.</source>
      <translation>Sjeti se što traži „tučem”.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Ukloni</translation>
    </message>
    <message>
      <source>Remove Deck</source>
      <translation>Ukloni mac</translation>
    </message>
    <message>
      <source>Remove the deck “{name}”? The files you imported it from are not touched.</source>
      <translation>Želiš li ukloniti mac „{name}”? Datoteke iz kojih je uvezen ostaju netaknute.</translation>
    </message>
    <message>
      <source>Remove this deck</source>
      <translation>Ukloni ovaj mac</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Preimenuj</translation>
    </message>
    <message>
      <source>Rename Deck</source>
      <translation>Preimenovanje maca</translation>
    </message>
    <message>
      <source>Rename this deck</source>
      <translation>Preimenuj ovaj mac</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Preimenuj…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Zamijeni</translation>
    </message>
    <message>
      <source>Replay</source>
      <comment>another ending of a match</comment>
      <translation>Ponovljena</translation>
    </message>
    <message>
      <source>Replay this deal</source>
      <translation>Igraj ovo dijeljenje ispočetka</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ishod</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Nastavi</translation>
    </message>
    <message>
      <source>Return partner’s suit</source>
      <translation>Vrati partnerovu boju</translation>
    </message>
    <message>
      <source>Return to the real deal, or leave the review</source>
      <translation>Vrati se na pravo dijeljenje ili izađi iz analize</translation>
    </message>
    <message>
      <source>Return your partner’s suit.</source>
      <translation>Vrati partneru boju.</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Analiza</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>title</comment>
      <translation>Analiza</translation>
    </message>
    <message>
      <source>Review Match</source>
      <translation>Analiziraj partiju</translation>
    </message>
    <message>
      <source>Review a match</source>
      <translation>Analiziraj partiju</translation>
    </message>
    <message>
      <source>Review the deals played</source>
      <translation>Analiziraj odigrana dijeljenja</translation>
    </message>
    <message>
      <source>Review your deals in two matches or more, and the chart shows what your mistakes cost.</source>
      <translation>Analiziraj dijeljenja iz bar dviju partija i grafikon će pokazati koliko te stoje greške.</translation>
    </message>
    <message>
      <source>Right</source>
      <comment>a count</comment>
      <translation>Točno</translation>
    </message>
    <message>
      <source>Right in {right} of {count}.</source>
      <translation>Točno: {right} od {count}.</translation>
    </message>
    <message>
      <source>Right margin</source>
      <translation>Desni rub</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>Točno!</translation>
    </message>
    <message>
      <source>Right! {choice} is sound.</source>
      <translation>Točno! {choice} je dobar izbor.</translation>
    </message>
    <message>
      <source>Risk {best} now. Kept until it is bare, it is more likely to capture the ace of batons.</source>
      <translation>Riskiraj sad {best:acc}. Ostane li sama, lakše će uzeti asa baštona.</translation>
    </message>
    <message>
      <source>Risk {best} now. Later, somebody is likelier to have no {suit} and throw the ace of batons on it.</source>
      <translation>Riskiraj sad {best:acc}. Poslije je vjerojatnije da netko nema {suit:gen}, pa na tu kartu baci asa baštona.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>{number}. kolo</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Reci</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Pravila</translation>
    </message>
    <message>
      <source>Rules and keys</source>
      <translation>Pravila i tipke</translation>
    </message>
    <message>
      <source>Rules apply from the next match. The one in progress keeps its own.</source>
      <translation>Pravila vrijede od sljedeće partije. Ona u tijeku zadržava svoja.</translation>
    </message>
    <message>
      <source>Run out of a suit, then throw what would cost most.</source>
      <translation>Ostani bez boje, pa baci ono što bi najviše stajalo.</translation>
    </message>
    <message>
      <source>Run your good cards</source>
      <translation>Odigraj sigurne karte</translation>
    </message>
    <message>
      <source>Run your {suit} from the top, with {best}. Partner may have to overtake {other}, and block them.</source>
      <translation>Odigraj boju {suit:gen} odozgo, {best:ins}. Partner možda mora prebiti {other:acc} i tako je zakočiti.</translation>
    </message>
    <message>
      <source>Rung {number}</source>
      <translation>{number}. stepenica</translation>
    </message>
    <message>
      <source>Rungs {first} to {last}</source>
      <translation>Stepenice {first}–{last}</translation>
    </message>
    <message>
      <source>Running &amp;Points</source>
      <translation>&amp;Skupljeni punti</translation>
    </message>
    <message>
      <source>Running Points</source>
      <translation>Skupljeni punti</translation>
    </message>
    <message>
      <source>Running a suit</source>
      <translation>Odigravanje boje</translation>
    </message>
    <message>
      <source>S&amp;tudy…</source>
      <translation>Radioni&amp;ca…</translation>
    </message>
    <message>
      <source>Safely home. When the deal is counted, accusi add 6 points to your side’s score and 3 to theirs. To see them again during a deal, choose Accusi in the View menu.</source>
      <translation>Na sigurnom je. Kad se dijeljenje zbroji, akuže tvom paru donose 6 punata, a njihovu 3. Da ih tijekom dijeljenja opet vidiš, odaberi Akuže u izborniku Prikaz.</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>&amp;Spremi kao…</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>Spremi kao…</translation>
    </message>
    <message>
      <source>Save low cards for giving the lead away. Never lead a suit that nobody else holds.</source>
      <translation>Čuvaj male karte da njima prepustiš ruku. Nikad ne otvaraj boju koju nitko drugi nema.</translation>
    </message>
    <message>
      <source>Save the Match</source>
      <translation>Spremi partiju</translation>
    </message>
    <message>
      <source>Save the match to a file</source>
      <translation>Spremi partiju u datoteku</translation>
    </message>
    <message>
      <source>Save {other} for the rival with the lowest score, who is not taking this trick. Play {best}.</source>
      <translation>Čuvaj {other:acc} za suparnika s najmanje punata, koji ne uzima ovu ruku. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Say busso if it has the 3 or the 2. Avoid opening a lone card, or a suit of two weak ones.</source>
      <translation>Tuci ako u njoj imaš tricu ili duju. Ne otvaraj boju u kojoj imaš samo jednu kartu ili dvije slabe.</translation>
    </message>
    <message>
      <source>Say nothing here. Your word denies an honour, but you hold {card}.</source>
      <translation>Ovdje šuti. Tvoja riječ niječe veliku kartu, a imaš {card:acc}.</translation>
    </message>
    <message>
      <source>Say nothing here: the word can tell partner nothing of use, and the other side hears it too.</source>
      <translation>Ovdje šuti: riječ partneru ne govori ništa korisno, a čuju je i protivnici.</translation>
    </message>
    <message>
      <source>Say the right word with it.</source>
      <translation>Reci uz nju pravu riječ.</translation>
    </message>
    <message>
      <source>Say “{signal}” with it.</source>
      <translation>Uz to reci „{signal}”.</translation>
    </message>
    <message>
      <source>Say “{signal}” with the card that you lead</source>
      <translation>Reci „{signal}” uz kartu kojom otvaraš</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Rezultat</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Rezultat</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Rezultat</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Brojenje</translation>
    </message>
    <message>
      <source>Seat 2, after you</source>
      <translation>2. mjesto, poslije tebe</translation>
    </message>
    <message>
      <source>Seat 3, your partner</source>
      <translation>3. mjesto, tvoj partner</translation>
    </message>
    <message>
      <source>Seat the club’s regulars</source>
      <translation>Posjedni članove kluba</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation>Igrač {number}</translation>
    </message>
    <message>
      <source>Second hand low</source>
      <translation>Drugi igra nisko</translation>
    </message>
    <message>
      <source>Second hand stays low. Play {best}, and keep {other} for a trick with more in it.</source>
      <translation>Drugi igra nisko. Igraj {best:acc}, a {other:acc} čuvaj za bogatiju ruku.</translation>
    </message>
    <message>
      <source>Second hand stays low. Play {best}: {other} is for catching the ace.</source>
      <translation>Drugi igra nisko. Igraj {best:acc}: {other} služi da uhvatiš asa.</translation>
    </message>
    <message>
      <source>Second low, third high</source>
      <translation>Drugi nisko, treći visoko</translation>
    </message>
    <message>
      <source>Second to play, stay low: your partner is last and will see everything. Third, you are your side’s last word, so play high enough to keep the last player’s ace from winning. Last, take a trick that is worth having with the cheapest card that does it.</source>
      <translation>Kad igraš drugi, ostani nisko: partner je zadnji i sve će vidjeti. Kao treći imaš zadnju riječ svog para, pa igraj dovoljno visoko da zadnji igrač ne prođe s asom. Kao zadnji, ruku koja se isplati uzmi najslabijom kartom koja je dovoljna.</translation>
    </message>
    <message>
      <source>See Their Play</source>
      <translation>Pogledaj drugu igru</translation>
    </message>
    <message>
      <source>See Your Key Moment</source>
      <translation>Ključni trenutak</translation>
    </message>
    <message>
      <source>See how {name} played this deal</source>
      <translation>Pogledaj kako {name} igra ovo dijeljenje</translation>
    </message>
    <message>
      <source>See the Result</source>
      <translation>Pogledaj ishod</translation>
    </message>
    <message>
      <source>See the accusi</source>
      <translation>Pogledaj akuže</translation>
    </message>
    <message>
      <source>See the goal, the order and worth of the cards, and what the marks mean</source>
      <translation>Pogledaj cilj, redoslijed i vrijednost karata te značenje oznaka</translation>
    </message>
    <message>
      <source>See the last trick</source>
      <translation>Pogledaj prošlu ruku</translation>
    </message>
    <message>
      <source>See the score sheet</source>
      <translation>Pogledaj rezultat</translation>
    </message>
    <message>
      <source>See your history and statistics</source>
      <translation>Pogledaj svoju povijest i statistiku</translation>
    </message>
    <message>
      <source>Send the position or the deal to a friend</source>
      <translation>Pošalji poziciju ili dijeljenje prijatelju</translation>
    </message>
    <message>
      <source>Send to a friend</source>
      <translation>Pošalji prijatelju</translation>
    </message>
    <message>
      <source>Send…</source>
      <translation>Pošalji…</translation>
    </message>
    <message>
      <source>Set up a deal</source>
      <translation>Postavi dijeljenje</translation>
    </message>
    <message>
      <source>Set up a suit</source>
      <translation>Oslobodi boju</translation>
    </message>
    <message>
      <source>Set up your {suit} first, with {best}. Keep {other} as your way back to them.</source>
      <translation>Najprije oslobodi {suit:acc} {best:ins}. {other:acc} čuvaj kao ulaz do njih.</translation>
    </message>
    <message>
      <source>Setting up a long suit</source>
      <translation>Oslobađanje duge boje</translation>
    </message>
    <message>
      <source>Shared win</source>
      <translation>Podijeljena pobjeda</translation>
    </message>
    <message>
      <source>Shed the danger</source>
      <translation>Riješi se opasnih karata</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Pokaži mi</translation>
    </message>
    <message>
      <source>Show all hands</source>
      <translation>Pokaži svačije karte</translation>
    </message>
    <message>
      <source>Show both cards played on in a likely deal</source>
      <translation>Pokaži kako bi obje karte prošle u vjerojatnom rasporedu</translation>
    </message>
    <message>
      <source>Show each card’s points</source>
      <translation>Prikaži koliko koja karta vrijedi</translation>
    </message>
    <message>
      <source>Show or hide the card counter</source>
      <translation>Prikaži ili sakrij brojač karata</translation>
    </message>
    <message>
      <source>Show or hide the game log</source>
      <translation>Prikaži ili sakrij tijek igre</translation>
    </message>
    <message>
      <source>Show or hide the running points</source>
      <translation>Prikaži ili sakrij skupljene punte</translation>
    </message>
    <message>
      <source>Show the Answer</source>
      <translation>Pokaži odgovor</translation>
    </message>
    <message>
      <source>Show the answer, instead of trying again</source>
      <translation>Pokaži odgovor umjesto novog pokušaja</translation>
    </message>
    <message>
      <source>Signal truly</source>
      <translation>Signaliziraj istinito</translation>
    </message>
    <message>
      <source>Signals</source>
      <translation>Znakovi</translation>
    </message>
    <message>
      <source>Signals are allowed</source>
      <translation>Znakovi su dopušteni</translation>
    </message>
    <message>
      <source>Silver cup</source>
      <translation>Srebrni pehar</translation>
    </message>
    <message>
      <source>Six batons with the 2 call for a busso. A lower card finds the 3, and your 2 stays to take the next round.</source>
      <translation>Šest baštona s dujom traži „tučem”. Niža karta nalazi tricu, a duja ostaje za sljedeći krug.</translation>
    </message>
    <message>
      <source>Six coins had fallen and you held three. The tenth was the ace, all alone.</source>
      <translation>Palo je šest dinara, a tri su bila kod tebe. Deseti je bio as, posve sam.</translation>
    </message>
    <message>
      <source>Six tricks to your side! But now swords are led, and an opponent is winning. You have none, so you may play any card.</source>
      <translation>Šest ruku za vas! No sada se igraju špade i uzima protivnik. Ti ih nemaš, pa možeš igrati bilo što.</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Preskoči</translation>
    </message>
    <message>
      <source>Skip to the Result</source>
      <translation>Preskoči na ishod</translation>
    </message>
    <message>
      <source>Slate felt</source>
      <translation>Siva čoha</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Sporo</translation>
    </message>
    <message numerus="yes">
      <source>So far you have won {n} games</source>
      <extracomment>So far you have won {n} game</extracomment>
      <translation>
        <numerusform>Dosad imaš {n} dobivenu partiju</numerusform>
        <numerusform>Dosad imaš {n} dobivene partije</numerusform>
        <numerusform>Dosad imaš {n} dobivenih partija</numerusform>
      </translation>
    </message>
    <message>
      <source>So far your partner thinks that you do not want coins. The second card changes the message.</source>
      <translation>Zasad partner misli da ne želiš dinare. Druga karta mijenja poruku.</translation>
    </message>
    <message>
      <source>Sola</source>
      <translation>Sola</translation>
    </message>
    <message>
      <source>Sola in {game}</source>
      <translation>Sola u igri {game}</translation>
    </message>
    <message>
      <source>Sola!</source>
      <translation>Sola!</translation>
    </message>
    <message>
      <source>Sola! With a total below 21, you would simply add 21 to each of the others. Yours is 30, so you may take 21 off your own instead. That is the usual choice, but either will do here.</source>
      <translation>Sola! Uz zbroj manji od 21 svakom bi se drugom igraču jednostavno dodao 21. Tvoj je zbroj 30, pa umjesto toga smiješ sebi oduzeti 21. Obično se bira to, ali ovdje je dobro i jedno i drugo.</translation>
    </message>
    <message>
      <source>Sole</source>
      <comment>plural of sola</comment>
      <translation>Sole</translation>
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
      <translation>Riješeno!</translation>
    </message>
    <message>
      <source>Some combinations score just for being dealt to one player. The ace, 2 and 3 of one suit make a napoletana, worth 3 points.</source>
      <translation>Neke kombinacije donose punte već time što ih dobije jedan igrač. As, duja i trica iste boje čine napolitanu, koja vrijedi 3 punta.</translation>
    </message>
    <message>
      <source>Some hands score just for being dealt. Such a combination is called an accuso. The ace, 2 and 3 of one suit make a napoletana, worth 3 points.</source>
      <translation>Neke karte donose punte već time što ih dobiješ. Takva se kombinacija zove akuža. As, duja i trica iste boje čine napolitanu, koja vrijedi 3 punta.</translation>
    </message>
    <message>
      <source>Somebody else has the lead again. That is Traversone: play the highest card that loses, throw your worst cards when you cannot follow suit, and keep low ones to escape.</source>
      <translation>Opet otvara netko drugi. To je ko manje: igraj najjaču kartu koja gubi, odbacuj najgore karte kad ne možeš odgovoriti na boju, a male čuvaj za bijeg.</translation>
    </message>
    <message>
      <source>Somebody else pays for your king, and you still have the 4 for the next round.</source>
      <translation>Tvog kralja plaća netko drugi, a tebi za sljedeći krug ostaje četvorka.</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Nešto je pošlo po zlu</translation>
    </message>
    <message>
      <source>Spare your partner</source>
      <translation>Štedi partnera</translation>
    </message>
    <message>
      <source>Speak with your discards</source>
      <translation>Govori odbacivanjem</translation>
    </message>
    <message>
      <source>Spend high cards early</source>
      <translation>Rano potroši visoke karte</translation>
    </message>
    <message>
      <source>Spend {best} first, even if it wins. Keep {other}: you will need it to get off lead.</source>
      <translation>Prvo potroši {best:acc}, makar ruka bila tvoja. Čuvaj {other:acc}: trebat će ti da se riješiš otvaranja.</translation>
    </message>
    <message>
      <source>Spend {best} now, when the ace is unlikely to fall on it. Kept, it may have to capture that ace.</source>
      <translation>Potroši sad {best:acc}, kad as teško može pasti. Kasnije ga ta karta možda mora uzeti.</translation>
    </message>
    <message>
      <source>Spend {best} now. Keep {other} to get off lead, or your other cards may have to take the rest.</source>
      <translation>Potroši sad {best:acc}. Čuvaj {other:acc} da se riješiš otvaranja, inače možeš uzeti sve preostale ruke.</translation>
    </message>
    <message>
      <source>Spend {best} now: kept, it may win a costlier trick. Keep {other} to duck that one.</source>
      <translation>Potroši sad {best:acc}: kasnije može uzeti skuplju ruku. {other:acc} čuvaj da se tada podvučeš.</translation>
    </message>
    <message>
      <source>Spend {best} on this cheap trick. You will need {other} as cover for your ace of batons.</source>
      <translation>Potroši {best:acc} na ovu jeftinu ruku. {other} će ti trebati kao zaklon asu baštona.</translation>
    </message>
    <message>
      <source>Spend {best} while the others can probably follow. Keep {other} as cover for {card}.</source>
      <translation>Potroši {best:acc} dok drugi vjerojatno još imaju tu boju. Čuvaj {other:acc} kao zaklon {card:dat}.</translation>
    </message>
    <message>
      <source>Spizzichino</source>
      <translation>Spizzichino</translation>
    </message>
    <message>
      <source>Spizzichino is for two. Each of you has four packets of five cards. For now, you see only the top card of each of your own.</source>
      <translation>Spizzichino je igra za dvoje. Svatko ima četiri hrpice po pet karata. Zasad vidiš samo gornju kartu svake svoje.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Proračunske tablice (*.csv)</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Zvijezde</translation>
    </message>
    <message>
      <source>Start</source>
      <comment>totals before the first deal</comment>
      <translation>Početak</translation>
    </message>
    <message>
      <source>Start Afresh</source>
      <translation>Počni ispočetka</translation>
    </message>
    <message>
      <source>Start Afresh?</source>
      <translation>Početi ispočetka?</translation>
    </message>
    <message>
      <source>Start Afresh…</source>
      <translation>Počni ispočetka…</translation>
    </message>
    <message>
      <source>Start Again</source>
      <translation>Ispočetka</translation>
    </message>
    <message>
      <source>Start Here</source>
      <translation>Počni ovdje</translation>
    </message>
    <message>
      <source>Start from the top: {best} is sure to win, while {other} may give {card} a cheap trick.</source>
      <translation>Počni odozgo: {best} sigurno nosi, a na {other:acc} jeftinu ruku može uzeti {card}.</translation>
    </message>
    <message>
      <source>Start with your lowest coin, the 4.</source>
      <translation>Počni najmanjim dinarom, četvorkom.</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Započeta</translation>
    </message>
    <message>
      <source>Starting on the dealer’s right, each player speaks once: pass, or bid higher. A solissimo ends the auction at once. If everybody passes, the next player deals.</source>
      <translation>Počevši zdesna djelitelju, svatko govori jednom: kaže „dalje” ili licitira više. Solissimo odmah završava licitaciju. Ako svi kažu „dalje”, dijeli sljedeći igrač.</translation>
    </message>
    <message>
      <source>Starts absent-mindedly, and wakes up for the last tricks.</source>
      <translation>Počne rastresena, a probudi se za zadnje ruke.</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistika</translation>
    </message>
    <message>
      <source>Statistics by game and level</source>
      <translation>Statistika po igri i razini</translation>
    </message>
    <message>
      <source>Stay in Your Seat</source>
      <translation>Ostani na svom mjestu</translation>
    </message>
    <message>
      <source>Stay under</source>
      <translation>Ostani ispod</translation>
    </message>
    <message>
      <source>Stay under with {best}. A later player may have no {suit}, and throw you the ace of batons.</source>
      <translation>Podvuci se {best:ins}. Netko iza tebe možda nema {suit:gen}, pa će ti baciti asa baštona.</translation>
    </message>
    <message>
      <source>Stay under with {best}. If you win with {other}, you may be unable to get off lead again.</source>
      <translation>Podvuci se {best:ins}. Uzmeš li {other:ins}, možda više nećeš moći prepustiti igru.</translation>
    </message>
    <message>
      <source>Stay under with {best}. If {other} wins, a player with no {suit} can throw you a costly card.</source>
      <translation>Podvuci se {best:ins}. Uzmeš li {other:ins}, igrač bez {suit:gen} može ti baciti skupu kartu.</translation>
    </message>
    <message>
      <source>Stay under with {best}: there is no need to risk taking this trick with {other}.</source>
      <translation>Podvuci se {best:ins}: nema potrebe riskirati ovu ruku {other:ins}.</translation>
    </message>
    <message>
      <source>Still out</source>
      <translation>Još u igri</translation>
    </message>
    <message>
      <source>Still out in {suit}: {cards}.</source>
      <translation>Još je vani u {suit:dat}: {cards}.</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Talon</translation>
    </message>
    <message>
      <source>Stop a sola, make one, and choose who gets your points.</source>
      <translation>Zaustavi solu, napravi je i biraj kome daješ punte.</translation>
    </message>
    <message>
      <source>Stop the Computer</source>
      <translation>Zaustavi računalo</translation>
    </message>
    <message>
      <source>Stop the sola</source>
      <translation>Zaustavi solu</translation>
    </message>
    <message>
      <source>Stop the sola.</source>
      <translation>Spriječi solu.</translation>
    </message>
    <message>
      <source>Stramazzo</source>
      <translation>Stramazzo</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Jačina</translation>
    </message>
    <message>
      <source>Striscio</source>
      <translation>Strišo</translation>
    </message>
    <message>
      <source>Striscio and volo</source>
      <translation>Strišo i volo</translation>
    </message>
    <message>
      <source>Striscio promises more cards of the suit, and no honour.</source>
      <translation>„Strišo” obećava još karata te boje, ali nijednu veliku.</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>Jak</translation>
    </message>
    <message>
      <source>Strong as it is, it is not a sword, so it would lose. Keep it for a trick in coins.</source>
      <translation>Koliko god bila jaka, nije špada, pa bi izgubila. Sačuvaj je za ruku u dinarima.</translation>
    </message>
    <message>
      <source>Strongest first: 3 2 A R … 4</source>
      <translation>Od najjače: 3 2 A R … 4</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Radionica</translation>
    </message>
    <message>
      <source>Study next</source>
      <translation>Što učiti dalje</translation>
    </message>
    <message>
      <source>Subtract whenever allowed</source>
      <translation>Oduzima se kad god se smije</translation>
    </message>
    <message>
      <source>Suit of row {number}: {suit}</source>
      <translation>Boja {number}. retka: {suit}</translation>
    </message>
    <message>
      <source>Suppose that the cards lie like this. First, {card}.</source>
      <translation>Recimo da karte stoje ovako. Najprije {card}.</translation>
    </message>
    <message>
      <source>Suppose that the last player holds the ace.</source>
      <translation>Zamisli da je as kod zadnjeg igrača.</translation>
    </message>
    <message>
      <source>Swords were led and you have none, so you may play any card. But there are no trumps: a card of another suit never wins.</source>
      <translation>Otvorene su špade, a ti ih nemaš, pa smiješ igrati bilo što. Ali aduta nema: karta druge boje nikad ne nosi ruku.</translation>
    </message>
    <message>
      <source>Swords were led and you have none. In Traversone that is good luck: you may play any card, and it cannot win.</source>
      <translation>Otvorene su špade, a ti ih nemaš. U igri ko manje to je sreća: smiješ igrati bilo koju kartu, a ona ne može nositi ruku.</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Stol</translation>
    </message>
    <message>
      <source>Table top</source>
      <translation>Podloga stola</translation>
    </message>
    <message>
      <source>Take Back</source>
      <translation>Vrati</translation>
    </message>
    <message>
      <source>Take It Back</source>
      <translation>Povuci potez</translation>
    </message>
    <message>
      <source>Take a Seat</source>
      <translation>Sjedni i igraj</translation>
    </message>
    <message>
      <source>Take back a signal or a choice, put away what you looked up, or go back</source>
      <translation>Povuci znak ili odabir, zatvori otvoreni prikaz ili se vrati natrag</translation>
    </message>
    <message>
      <source>Take back your last decision</source>
      <translation>Poništi svoju zadnju odluku</translation>
    </message>
    <message>
      <source>Take every point in Traversone, then stop a rival who tries.</source>
      <translation>Uzmi sve punte u igri ko manje, pa zaustavi protivnika koji pokuša isto.</translation>
    </message>
    <message>
      <source>Take it back?</source>
      <translation>Želiš li povući potez?</translation>
    </message>
    <message>
      <source>Take one back first, or confirm</source>
      <translation>Najprije vrati jednu ili potvrdi</translation>
    </message>
    <message>
      <source>Take out the entry before this one</source>
      <translation>Ukloni unos prije ovoga</translation>
    </message>
    <message>
      <source>Take the cards that hold points. The first to reach {target} wins.</source>
      <translation>Uzimaj karte koje nose punte. Pobjeđuje tko prvi dođe do {target}.</translation>
    </message>
    <message>
      <source>Take the cards that hold points. The highest total after the last deal wins.</source>
      <translation>Uzimaj karte koje nose punte. Pobjeđuje najveći zbroj nakon zadnjeg dijeljenja.</translation>
    </message>
    <message>
      <source>Take the last trick.</source>
      <translation>Uzmi ultimu.</translation>
    </message>
    <message>
      <source>Take the monte, but call no card</source>
      <translation>Uzimaš monte, ali ne zoveš kartu</translation>
    </message>
    <message>
      <source>Take the risk with {best} now. It may be captured, but it will get no better chance.</source>
      <translation>Riskiraj sad {best:acc}. Mogu ga uhvatiti, ali bolje prilike neće biti.</translation>
    </message>
    <message>
      <source>Take the trick</source>
      <translation>Uzmi ruku</translation>
    </message>
    <message>
      <source>Take the trick.</source>
      <translation>Uzmi ruku.</translation>
    </message>
    <message>
      <source>Take this trick with {best}, ace and all: kept, it may win a costlier one. Keep {other} to duck.</source>
      <translation>Uzmi ovu ruku {best:ins}, makar i s asom: poslije možeš dobiti skuplju. {other:acc} čuvaj da se podvučeš.</translation>
    </message>
    <message>
      <source>Take your sure trick with {best} first, and keep the lead: {other} may give it away.</source>
      <translation>Najprije uzmi sigurnu ruku {best:ins} i ostani na potezu: uz {other:acc} možeš izgubiti otvaranje.</translation>
    </message>
    <message>
      <source>Take {best} and leave {other}: a higher card has more chance of a trick as it uncovers the next.</source>
      <translation>Uzmi {best:acc}, a ostavi {other:acc}: viša karta lakše odnosi ruku dok otkriva sljedeću.</translation>
    </message>
    <message>
      <source>Take {worth} off my total</source>
      <translation>Oduzmi mi {worth}</translation>
    </message>
    <message>
      <source>Take {worth} off our total</source>
      <translation>Oduzmi nam {worth}</translation>
    </message>
    <message>
      <source>Takes all the fractions</source>
      <translation>Nosi sav višak bela</translation>
    </message>
    <message>
      <source>Technique</source>
      <translation>Tehnika</translation>
    </message>
    <message>
      <source>Technique: {title}</source>
      <translation>Tehnika: {title}</translation>
    </message>
    <message>
      <source>Tells your partner: “{meaning}”</source>
      <translation>Poručuje partneru: „{meaning}”</translation>
    </message>
    <message>
      <source>Ten regulars, from the weakest to the champion.</source>
      <translation>Deset članova, od najslabijega do prvaka.</translation>
    </message>
    <message>
      <source>Terziglio</source>
      <translation>Terziglio</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <translation>Hvala!</translation>
    </message>
    <message>
      <source>That bid calls no card, so you would have to do without the 3 of cups.</source>
      <translation>Uz tu se ponudu karta ne zove, pa ostaješ bez trice kupa.</translation>
    </message>
    <message>
      <source>That cannot be imported</source>
      <translation>To se ne može uvesti</translation>
    </message>
    <message>
      <source>That cannot be: {cause}.</source>
      <translation>To nije moguće: {cause}.</translation>
    </message>
    <message>
      <source>That card can be beaten. The rest of your napoletana cannot.</source>
      <translation>Od te karte ima jačih. Od ostatka tvoje napolitane nema.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your 3 of coins cannot.</source>
      <translation>Od te karte ima jačih. Od tvoje trice dinara nema.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your 3, 2 and ace of cups cannot.</source>
      <translation>Tu kartu netko može nadjačati. Tvoju tricu, duju i asa kupa ne može.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your coins cannot.</source>
      <translation>Tu kartu mogu nadigrati. Tvoje dinare ne mogu.</translation>
    </message>
    <message>
      <source>That card is in your hand, so it uncovers nothing.</source>
      <translation>Ta karta nije na hrpici, pa ništa ne otkriva.</translation>
    </message>
    <message>
      <source>That card might win. A 4 loses to every other card of its suit.</source>
      <translation>Ta bi karta mogla nositi ruku. Četvorka gubi od svake druge karte svoje boje.</translation>
    </message>
    <message>
      <source>That comes to the same for you.</source>
      <translation>Za tebe ispada isto.</translation>
    </message>
    <message>
      <source>That cost you nothing. The next time that anybody leads coins, the ace of batons can go.</source>
      <translation>To te ništa nije stajalo. Čim netko opet otvori dinare, as baštona može otići.</translation>
    </message>
    <message>
      <source>That cost you only a third. Now you must lead, and this is what low cards are kept for.</source>
      <translation>To te stajalo samo jednu belu. Sada moraš otvoriti, a za to se čuvaju male karte.</translation>
    </message>
    <message>
      <source>That goes better for you.</source>
      <translation>Tako prolaziš bolje.</translation>
    </message>
    <message>
      <source>That goes worse for you.</source>
      <translation>Tako prolaziš lošije.</translation>
    </message>
    <message>
      <source>That is 1⅓ points for your side. The dummy took the trick, so the next lead must come from the dummy.</source>
      <translation>To je 1⅓ punta za tvoj par. Ruku je uzeo morto, pa se sada otvara njegovom kartom.</translation>
    </message>
    <message>
      <source>That is allowed, but it cannot win here and may be useful later. Throw a 4, 6 or 7.</source>
      <translation>Smiješ, ali ta karta ovdje ne može nositi, a poslije može zatrebati. Odbaci četvorku, šesticu ili sedmicu.</translation>
    </message>
    <message>
      <source>That is allowed, but the knight would be lost for nothing. Give up the 5 instead.</source>
      <translation>Smiješ, ali konj bi propao uzalud. Radije daj peticu.</translation>
    </message>
    <message>
      <source>That is every trick.</source>
      <translation>To su sve ruke.</translation>
    </message>
    <message>
      <source>That is just what the leader hopes for: the ace and all the rest would be good.</source>
      <translation>Baš se tome protivnik nada: as i sve ostale postale bi sigurne.</translation>
    </message>
    <message>
      <source>That is not a cup. The card that you called is the 3 of cups.</source>
      <translation>To nije kupa. Zvana karta je trica kupa.</translation>
    </message>
    <message>
      <source>That is not a sword. Look in your hand for the king and the 2 of this suit.</source>
      <translation>To nije špada. Među svojim kartama potraži kralja i duju ove boje.</translation>
    </message>
    <message>
      <source>That is the game for two: wait with your honours, and remember what is drawn. When the stock runs out, a player who has counted knows every card in the other hand.</source>
      <translation>To je igra u dvoje: čekaj s velikim kartama i pamti što se peška. Kad talona nestane, tko je brojio zna svaku protivnikovu kartu.</translation>
    </message>
    <message>
      <source>That is the right card, but not the signal for it. Play it again without one.</source>
      <translation>To je prava karta, ali uz nju ne ide taj znak. Odigraj je ponovno, bez znaka.</translation>
    </message>
    <message>
      <source>That is the right card. Choose {signal} first, then play it.</source>
      <translation>To je prava karta. Najprije odaberi „{signal}”, pa je odigraj.</translation>
    </message>
    <message>
      <source>That is what a busso is for. Together you have caught the ace, and all the coins that are left are yours.</source>
      <translation>Zato se tuče. Zajedno ste uhvatili asa, a svi su preostali dinari tvoji.</translation>
    </message>
    <message>
      <source>That is worth nothing, and would leave your ace alone against the 2.</source>
      <translation>Ta ne vrijedi ništa, a as bi ti ostao sam protiv duje.</translation>
    </message>
    <message>
      <source>That keeps your secret, but gives nothing. Your ace is safe on your partner’s 3.</source>
      <translation>Tako čuvaš tajnu, ali ne daješ ništa. Na partnerovoj trici tvoj je as siguran.</translation>
    </message>
    <message>
      <source>That one has been chosen already</source>
      <translation>To je već odabrano</translation>
    </message>
    <message>
      <source>That uncovers a card too, but risks a third. The 7 is worth nothing.</source>
      <translation>I ta otkriva kartu, ali riskiraš belu. Sedmica ne vrijedi ništa.</translation>
    </message>
    <message>
      <source>That was your weakest. With no 3, 2 or ace in the trick, the king takes it, so the player on your right leads.</source>
      <translation>To ti je bila najslabija. U ruci nema ni trice, ni duje, ni asa, pa je nosi kralj i otvara igrač zdesna.</translation>
    </message>
    <message>
      <source>That wins now, but leaves them the ace and the last trick. Be patient.</source>
      <translation>Tako uzimaš sada, ali im ostavljaš asa i zadnju ruku. Strpi se.</translation>
    </message>
    <message>
      <source>That wins too, but keep it for winning the lead back later.</source>
      <translation>I ta nosi, ali je sačuvaj da poslije opet možeš otvarati.</translation>
    </message>
    <message>
      <source>That wins too, but leaves you with the 3, which can never lose a trick in coins. Spend it now, while the trick is cheap.</source>
      <translation>I to nosi ruku, ali ostaje ti trica, koja u dinarima ne može izgubiti. Potroši je sada, dok je ruka jeftina.</translation>
    </message>
    <message>
      <source>That would beat your own partner. The trick belongs to your side already, so keep your 3 and 2 for later.</source>
      <translation>Time uzimaš ruku vlastitom partneru. Ona je već vaša, pa tricu i duju sačuvaj za poslije.</translation>
    </message>
    <message>
      <source>That would give away a third, and your best hope for the last trick too. Throw the blank.</source>
      <translation>Time poklanjaš belu, a s njom i najveću nadu za ultimu. Odbaci lišinu.</translation>
    </message>
    <message>
      <source>That would leave the ace to the 2. Only your 3 beats it.</source>
      <translation>Tako bi as pripao duji. Od nje je jača samo tvoja trica.</translation>
    </message>
    <message>
      <source>That would win, and in a real deal you might take your coins first. For now, practise the return: lead your cup.</source>
      <translation>To bi nosilo ruku, i u pravoj igri možeš najprije pokupiti svoje dinare. Zasad vježbaj vraćanje boje: otvori kupom.</translation>
    </message>
    <message>
      <source>The &amp;Regulars…</source>
      <translation>Č&amp;lanovi…</translation>
    </message>
    <message>
      <source>The 2 beats the ace, so the trick and its points would be yours.</source>
      <translation>Duja je jača od asa, pa bi ruka i njezini punti pripali tebi.</translation>
    </message>
    <message>
      <source>The 2 falls under your 3. Your ace and king are now the strongest batons left.</source>
      <translation>Duja pada pod tvoju tricu. Tvoji as i kralj sada su najjači preostali baštoni.</translation>
    </message>
    <message>
      <source>The 2 falls, and the rest are yours. With so many points already, the sola was your only way out.</source>
      <translation>Duja pada i ostatak je tvoj. Uz toliko punata sola je bila jedini spas.</translation>
    </message>
    <message>
      <source>The 2 had to come to your 3. Winning first would have left you to lead the 7 into it.</source>
      <translation>Duja je morala doći pod tvoju tricu. Da je trica otišla prva, tvoja bi sedmica naletjela na duju.</translation>
    </message>
    <message>
      <source>The 2 of batons beats that card, and your sola would be gone. Start from the top.</source>
      <translation>Duja baštona jača je od te karte i sola bi ti propala. Kreni od najjače.</translation>
    </message>
    <message>
      <source>The 2 of batons is worth only a third, but two rounds of batons could have brought it the ace.</source>
      <translation>Duja baštona vrijedi samo belu, ali dva kruga baštona mogla su joj donijeti asa.</translation>
    </message>
    <message>
      <source>The 2 was bait for your 3. As long as you hold it, the ace cannot be led and the suit cannot be run.</source>
      <translation>Duja je bila mamac za tvoju tricu. Dok je držiš, as ne može van i boja se ne može nizati.</translation>
    </message>
    <message>
      <source>The 2, the king and the knight fell under your 3. Which coin is left, and which of yours beat it?</source>
      <translation>Pod tvoju su tricu pali duja, kralj i konj. Koji je dinar ostao i koji su tvoji jači od njega?</translation>
    </message>
    <message>
      <source>The 3 and the 2 are still out, and either captures {other}. Keep it back and play {best}.</source>
      <translation>Trica i duja još su vani, a obje hvataju {other:acc}. Zadrži ga i igraj {best:acc}.</translation>
    </message>
    <message>
      <source>The 3 and the 2 of batons are both out, but nobody has played them and you are last. Such a chance may not come again.</source>
      <translation>Trica i duja baštona su u igri, ali ih nitko nije odigrao, a ti igraš na kraju. Takva se prilika možda neće vratiti.</translation>
    </message>
    <message>
      <source>The 3 has gone, so your ace and the four swords behind it are good as soon as you get the lead.</source>
      <translation>Trica je izašla, pa su tvoj as i četiri špade iza njega sigurni čim dođeš do otvaranja.</translation>
    </message>
    <message>
      <source>The 3 is driven out while you still hold the 3 of swords. Cashed first, it would have left you no sure way back to your cups.</source>
      <translation>Trica je istjerana dok još držiš tricu špada. Da je ona otišla prva, ne bi bilo sigurnog ulaza do kupa.</translation>
    </message>
    <message>
      <source>The 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest.</source>
      <translation>Najjača je trica, zatim duja, pa as. Ovo je cijela boja, od najjače karte do najslabije.</translation>
    </message>
    <message>
      <source>The 3 of coins has gone, so your 2 is the best coin. You are last, and the ace has not appeared.</source>
      <translation>Trica dinara je izašla, pa je tvoja duja najjača. Igraš na kraju, a as se još nije pojavio.</translation>
    </message>
    <message>
      <source>The 4 and then the 6 of cups, on your side’s tricks, asked for cups. And there is your partner’s 2.</source>
      <translation>Četvorka pa šestica kupa na vaše ruke tražile su kupe. I evo partnerove duje.</translation>
    </message>
    <message>
      <source>The 4 is worth nothing. This is the moment that your ace was waiting for.</source>
      <translation>Četvorka ne vrijedi ništa. Ovo je trenutak koji je tvoj as čekao.</translation>
    </message>
    <message>
      <source>The 4, 5, 6 and 7 are worth nothing: they are the blanks. Now join a deal that has three tricks to go.</source>
      <translation>Četvorka, petica, šestica i sedmica ne vrijede ništa: to su lišine. Sada uskoči u dijeljenje u kojem su ostale još tri ruke.</translation>
    </message>
    <message>
      <source>The 5 is worth nothing. Your ace is a whole point, and this is its chance to get home safely.</source>
      <translation>Petica ne vrijedi ništa. Tvoj je as cijeli punat, a ovo je prilika da ga spasiš.</translation>
    </message>
    <message>
      <source>The 5 loses, but so does the king. Be rid of the king, and keep the 5 for a harder moment.</source>
      <translation>Petica gubi, ali gubi i kralj. Riješi se kralja, a peticu čuvaj za teže trenutke.</translation>
    </message>
    <message>
      <source>The 5 of cups is the only guard that your 2 has, so it is the dearest blank in your hand.</source>
      <translation>Petica kupa jedini je čuvar tvoje duje, pa ti je to najvrjednija lišina.</translation>
    </message>
    <message>
      <source>The 6 had to win. You have lost the lead and your last cup, so your aces can be thrown on somebody else’s tricks.</source>
      <translation>Šestica je morala uzeti. Otvaranje je otišlo, kao i tvoja zadnja kupa, pa se možeš nadati da ćeš aseve baciti drugima.</translation>
    </message>
    <message>
      <source>The 6 is weaker than the king. Try the marked card, the one with three coins.</source>
      <translation>Šestica je slabija od kralja. Probaj označenu kartu, onu s tri dinara.</translation>
    </message>
    <message>
      <source>The 7 beats that card. Your knight wins, and brings its third home.</source>
      <translation>Sedmica je jača od te karte. Tvoj konj uzima i nosi svoju belu.</translation>
    </message>
    <message>
      <source>The 7 of cups stays to go under the 2. Without it, your ace would fall on the next round of cups.</source>
      <translation>Sedmica kupa ostaje da ode pod duju. Bez nje bi ti as pao na prvu sljedeću kupu.</translation>
    </message>
    <message>
      <source>The 7 of swords only looks like a blank. With just the 6 and the 5 out, it will take a trick.</source>
      <translation>Sedmica špada samo izgleda kao lišina. U igri su još samo šestica i petica, pa će uzeti ruku.</translation>
    </message>
    <message>
      <source>The R&amp;est Are Mine</source>
      <translation>&amp;Ostale su moje</translation>
    </message>
    <message>
      <source>The Rest Are Mine</source>
      <translation>Ostale su moje</translation>
    </message>
    <message>
      <source>The ace beats that card. The 3 has gone, so your 2 is now the strongest coin.</source>
      <translation>As je jači od te karte. Trica je izašla, pa je tvoja duja sada najjači dinar.</translation>
    </message>
    <message>
      <source>The ace has been plucked. Batons were led, and there are none in your hand. But the tops of your packets count for following suit.</source>
      <translation>As je čupnut. Otvoreni su baštoni, a ti ne držiš nijedan. No za odgovaranje na boju vrijede i gornje karte tvojih hrpica.</translation>
    </message>
    <message>
      <source>The ace has gone, so your three coins are good from the top. The 3 of batons is still there to get you in.</source>
      <translation>As je izašao, pa su tvoja tri dinara sigurna, igrana odozgo. Trica baštona još je tu kao ulaz.</translation>
    </message>
    <message>
      <source>The ace is home, and the 3 will win whenever you like. The other way round, the 2 would be waiting for a bare ace.</source>
      <translation>As je spašen, a trica uzima kad god hoćeš. Obrnutim redom duja bi dočekala golog asa.</translation>
    </message>
    <message>
      <source>The ace is the only baton still out. Lead {best}, and its holder must win it.</source>
      <translation>As je jedini preostali bašton. Otvori {best:ins}, pa onaj tko ga ima mora uzeti ruku.</translation>
    </message>
    <message>
      <source>The ace is winning. Both your king and your 4 would lose to it, but only the 4 is sure to lose later as well. So the king goes.</source>
      <translation>Zasad uzima as. Pod njega mogu i kralj i četvorka, ali samo će četvorka sigurno gubiti i poslije. Zato ide kralj.</translation>
    </message>
    <message>
      <source>The ace of batons</source>
      <translation>As baštona</translation>
    </message>
    <message>
      <source>The ace of batons is still out, and can be dropped under {other}. Play {best} instead.</source>
      <translation>As baštona još je vani i mogu ga podmetnuti pod {other:acc}. Radije igraj {best:acc}.</translation>
    </message>
    <message>
      <source>The ace of batons is worth 11 points. The other aces are worth one, and each 3, 2 and court card a third.</source>
      <translation>As baštona vrijedi 11 punata. Ostali asovi vrijede po jedan, a svaka trica, duja i figura jednu belu.</translation>
    </message>
    <message>
      <source>The ace of batons is worth {points}.</source>
      <translation>As baštona vrijedi {points}.</translation>
    </message>
    <message>
      <source>The ace of batons would have ended the match with you behind. Keep it for the player who is winning.</source>
      <translation>As baštona završio bi partiju dok zaostaješ. Čuvaj ga za igrača koji vodi.</translation>
    </message>
    <message>
      <source>The ace shows only one cup, but it is the third strongest. Look for a 4.</source>
      <translation>Na asu je samo jedna kupa, ali on je treći po jačini. Potraži četvorku.</translation>
    </message>
    <message>
      <source>The ace slips under the 2, and costs its winner a whole point. Your 5 and 4 will cover the 3.</source>
      <translation>As se provlači pod duju i onoga tko uzima stoji cijeli punat. Petica i četvorka pokrivat će ti tricu.</translation>
    </message>
    <message>
      <source>The ace still has both guards. One can go under the 3 and the other under the 2, and then the ace is the best baton.</source>
      <translation>As i dalje ima oba čuvara. Jedan može pod tricu, drugi pod duju, a onda je as najjači bašton.</translation>
    </message>
    <message>
      <source>The ace was the last coin out, so it had to fall under your 3. All your other coins are now good.</source>
      <translation>As je bio zadnji dinar u igri, pa je morao pasti pod tvoju tricu. Svi su ti ostali dinari sada sigurni.</translation>
    </message>
    <message>
      <source>The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. Those in the ten cards that you pick are announced at your first turn. After that, each card that you pluck scores every combination that it completes in your hand.</source>
      <translation>As, duja i trica iste boje donose 3 punta, kao i tri asa, tri duje ili tri trice. Sve četiri iste karte donose 4. Akuže među deset karata koje odabereš objavljuju se kad prvi put dođeš na red. Poslije svaka karta koju čupneš donosi sve kombinacije koje upotpuni među kartama koje držiš.</translation>
    </message>
    <message>
      <source>The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. Those that you are dealt are announced when the first trick ends.</source>
      <translation>As, duja i trica iste boje donose 3 punta, kao i tri asa, tri duje ili tri trice. Sve četiri iste karte donose 4. Akuže koje dobiješ pri dijeljenju objavljuju se kad završi prva ruka.</translation>
    </message>
    <message>
      <source>The archive is damaged or incomplete.</source>
      <translation>Arhiva je oštećena ili nepotpuna.</translation>
    </message>
    <message>
      <source>The archive is larger than the limit of {limit} MB.</source>
      <translation>Arhiva je veća od dopuštenih {limit} MB.</translation>
    </message>
    <message>
      <source>The archive is protected by a password. Unpack it, then choose the folder.</source>
      <translation>Arhiva je zaštićena lozinkom. Raspakiraj je pa odaberi mapu.</translation>
    </message>
    <message>
      <source>The archive is unsafe: the path {name} leads out of its folder.</source>
      <translation>Arhiva nije sigurna: putanja {name} vodi izvan njezine mape.</translation>
    </message>
    <message>
      <source>The archive is unsafe: {name} is a link to another file.</source>
      <translation>Arhiva nije sigurna: {name} je poveznica na drugu datoteku.</translation>
    </message>
    <message>
      <source>The archive unpacks to more than the limit of {limit} MB.</source>
      <translation>Raspakirana arhiva veća je od dopuštenih {limit} MB.</translation>
    </message>
    <message>
      <source>The archive uses an unusual compression. Unpack it, then choose the folder.</source>
      <translation>Arhiva je sažeta na neuobičajen način. Raspakiraj je pa odaberi mapu.</translation>
    </message>
    <message>
      <source>The arrow marks the first card, a coin. The crown marks the best so far, the king. But your little 3 is stronger than any king.</source>
      <translation>Strelica označava prvu kartu, u dinarima. Kruna označava dosad najjaču, kralja. Ali tvoja mala trica jača je od svakog kralja.</translation>
    </message>
    <message>
      <source>The bare 3 takes its trick before anybody can discard on it. Your exit is still there, and no cup can put you back on lead.</source>
      <translation>Gola trica uzima svoju ruku prije nego što itko može na nju odbaciti. Izlaz ti je još tu, a nijedna ti kupa više ne može vratiti otvaranje.</translation>
    </message>
    <message>
      <source>The best choice was {cards}.</source>
      <translation>Najbolji izbor: {cards}.</translation>
    </message>
    <message>
      <source>The book</source>
      <translation>Dogovori</translation>
    </message>
    <message>
      <source>The busso is looking for that very card. Must you spend it on a 4?</source>
      <translation>„Tučem” traži baš tu kartu. Moraš li je potrošiti na četvorku?</translation>
    </message>
    <message>
      <source>The busso shows length in {suit}, with an honour. It asks for partner’s best card, and for the suit back.</source>
      <translation>„Tučem” pokazuje dužinu u {suit:dat}, s velikom kartom. Traži od partnera najjaču kartu i da vrati boju.</translation>
    </message>
    <message>
      <source>The call</source>
      <translation>Zvanje</translation>
    </message>
    <message>
      <source>The call is yours. The best 3 to have on your side is the one that could beat your own good cards.</source>
      <translation>Ti zoveš. Na svojoj strani najbolje je imati tricu koja bi mogla nadjačati tvoje dobre karte.</translation>
    </message>
    <message>
      <source>The call was the 3 of swords, and you hold it. Only you know that the caller is your partner, and that this trick is your side’s.</source>
      <translation>Zvana je trica špada, a ona je kod tebe. Samo ti znaš da ti je zvač partner i da je ova ruka vaša.</translation>
    </message>
    <message>
      <source>The caller plays with whoever holds the called card.</source>
      <translation>Zvač igra s onim tko ima zvanu kartu.</translation>
    </message>
    <message>
      <source>The card that the coach advises</source>
      <translation>Karta koju trener savjetuje</translation>
    </message>
    <message>
      <source>The card was sound, but not what you said with it. Lead it again, with the right word or none.</source>
      <translation>Karta je bila dobra, ali znak nije. Odigraj je ponovno, s pravom riječju ili bez nje.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>Karte</translation>
    </message>
    <message>
      <source>The cards keep their order and their values, with one exception. The ace of batons is worth 11 of the deal’s 21 points. And you have been dealt it!</source>
      <translation>Karte zadržavaju jačinu i vrijednost, uz jednu iznimku. As baštona vrijedi 11 od 21 punta u dijeljenju. A zapao je baš tebe!</translation>
    </message>
    <message>
      <source>The cards that the coach faults in your matches come back here, until you know them.</source>
      <translation>Greške koje trener nađe u tvojim partijama vraćaju se ovamo dok ih ne svladaš.</translation>
    </message>
    <message>
      <source>The chart begins with your next deal.</source>
      <translation>Grafikon počinje tvojim sljedećim dijeljenjem.</translation>
    </message>
    <message>
      <source>The chart begins with your second match.</source>
      <translation>Grafikon počinje s tvojom drugom partijom.</translation>
    </message>
    <message>
      <source>The classic: you and a partner against two, with signals and accusi.</source>
      <translation>Klasična igra u parovima, sa znakovima i akužama.</translation>
    </message>
    <message>
      <source>The club</source>
      <translation>Klub</translation>
    </message>
    <message>
      <source>The club’s champion, who weighs every card.</source>
      <translation>Prvak kluba, koji važe svaku kartu.</translation>
    </message>
    <message>
      <source>The club’s regulars keep their own names, wherever they sit.</source>
      <translation>Članovi kluba zadržavaju svoja imena, gdje god sjedili.</translation>
    </message>
    <message numerus="yes">
      <source>The coach has gone over {count} deals.</source>
      <extracomment>The coach has gone over {count} deal.</extracomment>
      <translation>
        <numerusform>Trener je pregledao {count} dijeljenje.</numerusform>
        <numerusform>Trener je pregledao {count} dijeljenja.</numerusform>
        <numerusform>Trener je pregledao {count} dijeljenja.</numerusform>
      </translation>
    </message>
    <message>
      <source>The computer is playing…</source>
      <translation>Računalo igra…</translation>
    </message>
    <message>
      <source>The contract</source>
      <translation>Kontrakt</translation>
    </message>
    <message>
      <source>The damaged file is kept as {kept}.</source>
      <translation>Oštećena datoteka sačuvana je kao {kept}.</translation>
    </message>
    <message>
      <source>The deal is drawn</source>
      <translation>Dijeljenje je neriješeno</translation>
    </message>
    <message>
      <source>The deal is over. Step back to correct a card.</source>
      <translation>Dijeljenje je završeno. Vrati se unatrag da ispraviš kartu.</translation>
    </message>
    <message>
      <source>The dealer’s opponent leads. Play from your hand or from the top of one of your packets, and the card beneath is turned up at once. The tops count for following suit. There are twenty tricks, and no signals.</source>
      <translation>Otvara djeliteljev protivnik. Igraj kartu koju držiš ili onu s vrha svoje hrpice, a karta ispod nje odmah se okreće. Gornje karte vrijede za odgovaranje na boju. Igra se dvadeset ruku, bez znakova.</translation>
    </message>
    <message>
      <source>The deal’s first lead stands for a busso: take any sure tricks, then return that suit.</source>
      <translation>Prvo otvaranje u dijeljenju vrijedi kao „tučem”: pokupi sigurne ruke, pa vrati tu boju.</translation>
    </message>
    <message>
      <source>The deck’s own</source>
      <translation>Iz maca</translation>
    </message>
    <message>
      <source>The default is “{value}”.</source>
      <translation>Zadano je „{value}”.</translation>
    </message>
    <message>
      <source>The difference is too small to measure.</source>
      <translation>Razlika je premala da bi se izmjerila.</translation>
    </message>
    <message>
      <source>The dummy</source>
      <translation>Morto</translation>
    </message>
    <message>
      <source>The dummy has no {suit}: play any of its cards</source>
      <translation>Morto nema {suit:gen}: igraj bilo koju njegovu kartu</translation>
    </message>
    <message>
      <source>The dummy sits</source>
      <translation>Morto sjedi</translation>
    </message>
    <message>
      <source>The dummy’s cards are laid face up after the first lead, or before it if the dummy leads. The dummy plays in its own turn, follows suit from its own cards, and leads when it has taken a trick.</source>
      <translation>Mortove se karte otkrivaju nakon prvog otvaranja, ili prije njega ako otvara morto. Morto igra kad je na redu, na boju odgovara svojim kartama i otvara kad uzme ruku.</translation>
    </message>
    <message>
      <source>The dummy’s cards are laid open.</source>
      <translation>Mortove se karte otkrivaju.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect, accusi included.</source>
      <translation>Brojke su punti koje možeš očekivati, zajedno s akužama.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect.</source>
      <translation>Brojke su punti koje možeš očekivati.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect. Fewer is better.</source>
      <translation>Brojke su punti koje možeš očekivati. Manje je bolje.</translation>
    </message>
    <message>
      <source>The files do not say for sure which card is which. Correct the headings, then confirm below.</source>
      <translation>Iz datoteka se ne vidi sa sigurnošću koja je koja karta. Ispravi zaglavlja pa potvrdi ispod.</translation>
    </message>
    <message>
      <source>The first lead stands for a busso: it asks for {suit} back.</source>
      <translation>Prvo otvaranje vrijedi kao „tučem”: traži da se vrate {suit}.</translation>
    </message>
    <message>
      <source>The first player to have 31 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Pobjeđuje igrač koji prvi na kraju dijeljenja ima 31. Ako imaju oba, pobjeđuje veći zbroj. Ako su izjednačeni, igra se još jedno dijeljenje.</translation>
    </message>
    <message>
      <source>The first side to have 21 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Pobjeđuje par koji prvi na kraju dijeljenja ima 21. Ako imaju oba, pobjeđuje veći zbroj. Ako su izjednačeni, igra se još jedno dijeljenje.</translation>
    </message>
    <message>
      <source>The frames are not the shape of upright cards. Check the numbers of rows and columns.</source>
      <translation>Okviri nemaju oblik uspravnih karata. Provjeri broj redaka i stupaca.</translation>
    </message>
    <message>
      <source>The game stopped while starting sound last time, so sound is now muted.</source>
      <translation>Igra se prošli put zaustavila pri pokretanju zvuka, pa je zvuk sada isključen.</translation>
    </message>
    <message>
      <source>The game upside down: take as little as you can.</source>
      <translation>Igra naopako: uzmi što manje.</translation>
    </message>
    <message>
      <source>The highest bidder plays alone, and needs 6 of the 11 points to win the stake from the other two. The highest total after the last deal wins.</source>
      <translation>Tko najviše licitira igra sam i treba 6 od 11 punata da osvoji ulog ostalih dvoje. Pobjeđuje najveći zbroj nakon zadnjeg dijeljenja.</translation>
    </message>
    <message>
      <source>The highest total wins. If the leaders are level, another deal is played. A deal that is thrown in does not count.</source>
      <translation>Pobjeđuje najveći zbroj. Ako su vodeći izjednačeni, igra se još jedno dijeljenje. Dijeljenje u kojem svi kažu „dalje” ne broji se.</translation>
    </message>
    <message>
      <source>The history cannot be read</source>
      <translation>Povijest nije moguće pročitati</translation>
    </message>
    <message>
      <source>The history could not be cleared: its files cannot be deleted.</source>
      <translation>Povijest nije moguće obrisati: njezine se datoteke ne mogu izbrisati.</translation>
    </message>
    <message>
      <source>The history was damaged.</source>
      <translation>Povijest je bila oštećena.</translation>
    </message>
    <message>
      <source>The history’s index could not be used, so it is built again from your matches. The old one is kept as {kept}.</source>
      <translation>Kazalo povijesti nije bilo upotrebljivo pa se ponovno izrađuje iz tvojih partija. Staro je sačuvano kao {kept}.</translation>
    </message>
    <message>
      <source>The house rule for the sola has four settings.</source>
      <translation>Kućno pravilo za solu ima četiri mogućnosti.</translation>
    </message>
    <message>
      <source>The idea</source>
      <translation>Ideja</translation>
    </message>
    <message>
      <source>The import was cancelled.</source>
      <translation>Uvoz je prekinut.</translation>
    </message>
    <message>
      <source>The imported decks in {folder} cannot be read ({cause}).</source>
      <translation>Uvezene maceve u mapi {folder} nije moguće pročitati ({cause}).</translation>
    </message>
    <message>
      <source>The king is enough. It brings its own third home, and the 3 waits for the ace.</source>
      <translation>Kralj je dovoljan. Nosi svoju belu, a trica čeka asa.</translation>
    </message>
    <message>
      <source>The king is the strongest sword on the table, so it takes the trick. Playing another suit, as you did, is called discarding.</source>
      <translation>Kralj je najjača špada na stolu, pa nosi ruku. Kad igraš drugu boju, kao sada, kaže se da odbacuješ.</translation>
    </message>
    <message>
      <source>The knave had to beat your 5. The 4 of coins is lower, but it would have won, for nobody else has coins.</source>
      <translation>Fanat je morao nadigrati tvoju peticu. Četvorka dinara je niža, ali bi uzela, jer dinare nitko drugi nema.</translation>
    </message>
    <message>
      <source>The knight beats the knave. You know the order now: 3, 2, ace, king, knight, knave, 7, 6, 5, 4.</source>
      <translation>Konj je jači od fanta. Sada znaš redoslijed: trica, duja, as, kralj, konj, fanat, 7, 6, 5, 4.</translation>
    </message>
    <message>
      <source>The last player might have put the ace under your 3. You have enough low batons to wait.</source>
      <translation>Zadnji je igrač mogao podmetnuti asa pod tvoju tricu. Imaš dovoljno malih baštona da pričekaš.</translation>
    </message>
    <message>
      <source>The last trick</source>
      <translation>Ultima</translation>
    </message>
    <message>
      <source>The last trick counts one third, which makes a deal worth exactly 21. Everyone drops their fraction.</source>
      <translation>Ultima vrijedi jednu belu, pa dijeljenje vrijedi točno 21. Višak bela svima propada.</translation>
    </message>
    <message>
      <source>The last trick is worth a whole point, and the cards kept for it are often aces. With one winner and one loser left, lose first. But count as well: fractions are dropped, so one third can be worth a point, and a sure win of the match beats any gamble.</source>
      <translation>Zadnja ruka vrijedi cijeli punat, a za nju često ostanu asevi. S jednom sigurnom i jednom slabom kartom prvo izgubi. Ali i broji: ostaci se ne pišu, pa jedna bela može vrijediti punat, a sigurna pobjeda u partiji bolja je od svakog rizika.</translation>
    </message>
    <message>
      <source>The last trick is worth {points}.</source>
      <translation>Zadnja ruka vrijedi {points}.</translation>
    </message>
    <message>
      <source>The later half is held against the earlier.</source>
      <translation>Kasnija se polovica uspoređuje s ranijom.</translation>
    </message>
    <message>
      <source>The line is damaged or incomplete. Copy all of it again, or ask for a new one.</source>
      <translation>Redak je oštećen ili nepotpun. Ponovno ga kopiraj cijelog ili zatraži novi.</translation>
    </message>
    <message>
      <source>The line is whole, but holds no deal that can be played here ({cause}).</source>
      <translation>Redak je cijel, ali ne sadrži dijeljenje koje se ovdje može igrati ({cause}).</translation>
    </message>
    <message>
      <source>The line to send</source>
      <translation>Redak za slanje</translation>
    </message>
    <message>
      <source>The losers made less than a point.</source>
      <translation>Poraženi su skupili manje od punta.</translation>
    </message>
    <message>
      <source>The losers take a trick, but less than one point.</source>
      <translation>Poraženi uzmu ruku, ali manje od jednog punta.</translation>
    </message>
    <message>
      <source>The maker never subtracts. This is the oldest form.</source>
      <translation>Tko napravi solu, nikad ne oduzima. To je najstariji oblik.</translation>
    </message>
    <message>
      <source>The match could not be deleted ({cause}).</source>
      <translation>Partiju nije moguće izbrisati ({cause}).</translation>
    </message>
    <message>
      <source>The match ends</source>
      <translation>Partija završava</translation>
    </message>
    <message>
      <source>The match goes on</source>
      <translation>Partija se nastavlja</translation>
    </message>
    <message>
      <source>The match lasts</source>
      <translation>Partija traje</translation>
    </message>
    <message>
      <source>The match score</source>
      <translation>Rezultat partije</translation>
    </message>
    <message>
      <source>The monte held {cards}.</source>
      <translation>U monteu su bili {cards}.</translation>
    </message>
    <message>
      <source>The monte holds {cards}.</source>
      <translation>U monteu su {cards}.</translation>
    </message>
    <message numerus="yes">
      <source>The next comes back in {n} days.</source>
      <extracomment>The next comes back in {n} day.</extracomment>
      <translation>
        <numerusform>Sljedeća se vraća za {n} dan.</numerusform>
        <numerusform>Sljedeća se vraća za {n} dana.</numerusform>
        <numerusform>Sljedeća se vraća za {n} dana.</numerusform>
      </translation>
    </message>
    <message>
      <source>The next player has just been asked for their best cup.</source>
      <translation>Od sljedećeg je igrača upravo zatražena najjača kupa.</translation>
    </message>
    <message>
      <source>The opening lead</source>
      <translation>Prvo otvaranje</translation>
    </message>
    <message>
      <source>The opponents took that one, but got nothing from you. Now they lead batons, and you kept just the card.</source>
      <translation>Tu su ruku uzeli protivnici, ali od tebe nisu dobili ništa. Sada otvaraju baštone, a tebi je ostala baš prava karta.</translation>
    </message>
    <message>
      <source>The opponents win only a third, and your 2 is still there to catch the ace.</source>
      <translation>Protivnici dobivaju samo belu, a tvoja duja i dalje čeka asa.</translation>
    </message>
    <message>
      <source>The order of the two discards asks for {suit}.</source>
      <translation>Redoslijed dviju odbačenih karata traži {suit:acc}.</translation>
    </message>
    <message>
      <source>The order of your discards is a signal. Throw {best}: {other} gives partner the wrong message.</source>
      <translation>Redoslijed odbacivanja je znak. Odbaci {best:acc}: {other} partneru šalje krivu poruku.</translation>
    </message>
    <message>
      <source>The other games</source>
      <translation>Ostale igre</translation>
    </message>
    <message>
      <source>The other hands may stay unknown.</source>
      <translation>Karte ostalih mogu ostati nepoznate.</translation>
    </message>
    <message>
      <source>The other players react to the play</source>
      <translation>Ostali igrači reagiraju na igru</translation>
    </message>
    <message>
      <source>The other side will probably take this trick, so put no gift on it. Play {best}, not {other}.</source>
      <translation>Ovu će ruku vjerojatno uzeti protivnik, pa mu ništa ne daruj. Igraj {best:acc}, a ne {other:acc}.</translation>
    </message>
    <message>
      <source>The other three are the court cards. The king wears a crown, the knight rides a horse, and the knave goes on foot. In Italian they are re, cavallo and fante.</source>
      <translation>Ostale su tri karte figure. Kralj nosi krunu, konj je jahač, a fanat ide pješice. Na talijanskom su to re, cavallo i fante.</translation>
    </message>
    <message>
      <source>The others are playing out the match…</source>
      <translation>Ostali igraju partiju do kraja…</translation>
    </message>
    <message>
      <source>The others drop their fractions, and the winner of the last trick scores all the rest. It then takes a whole point, or the last trick, to stop a sola.</source>
      <translation>Ostalima višak bela propada, a tko uzme ultimu, piše sve što preostane. Tada solu sprečava tek cijeli punat ili ultima.</translation>
    </message>
    <message>
      <source>The others have passed, so you play alone. Call any card that you lack, and whoever holds it must hand it over.</source>
      <translation>Ostali su rekli „dalje”, pa igraš protiv njih. Zovi bilo koju kartu koju nemaš, a tko je ima, mora ti je dati.</translation>
    </message>
    <message>
      <source>The others play on</source>
      <translation>Ostali igraju dalje</translation>
    </message>
    <message>
      <source>The pasted text is too long. Copy only the line that begins with “tressette”.</source>
      <translation>Zalijepljeni tekst je predug. Kopiraj samo redak koji počinje s „tressette”.</translation>
    </message>
    <message>
      <source>The pictures are damaged, or are not the shape of upright cards.</source>
      <translation>Slike su oštećene ili nemaju oblik uspravnih karata.</translation>
    </message>
    <message>
      <source>The pictures cannot be saved in {folder} ({cause}).</source>
      <translation>Slike nije moguće spremiti u mapu {folder} ({cause}).</translation>
    </message>
    <message>
      <source>The player after the dealer</source>
      <translation>Igrač poslije djelitelja</translation>
    </message>
    <message>
      <source>The player on the dealer’s right calls a 3 that is not in their own hand, and then leads. With all four 3s they call a 2, and with all the 2s as well, an ace.</source>
      <translation>Igrač zdesna djelitelju zove tricu koju nema, a zatim otvara. Ako ima sve četiri trice, zove duju, a ako ima i sve duje, asa.</translation>
    </message>
    <message>
      <source>The player on the dealer’s right leads any card. The others must follow suit if they can, and otherwise play any card. Nobody has to try to win.</source>
      <translation>Igrač desno od djelitelja otvara bilo kojom kartom. Ostali moraju odgovoriti na boju ako mogu, a inače igraju što žele. Nitko ne mora pokušati uzeti ruku.</translation>
    </message>
    <message>
      <source>The player on your left has announced the 2 of that suit, and could catch your ace with it.</source>
      <translation>Igrač slijeva akužao je duju te boje i mogao bi njome uhvatiti tvog asa.</translation>
    </message>
    <message>
      <source>The player on your left is after the ace with the 2. The defenders can see the dummy, but not your hand.</source>
      <translation>Igrač tebi slijeva dujom lovi asa. Braniči vide mortove karte, ali ne i tvoje.</translation>
    </message>
    <message>
      <source>The player on your left is stuck with 1⅓ points, and your king is gone.</source>
      <translation>Igraču slijeva ostaje 1⅓ punta, a tvog kralja više nema.</translation>
    </message>
    <message>
      <source>The player on your left knocks in cups, and you hold the 3.</source>
      <translation>Igrač slijeva tuče u kupama, a trica je kod tebe.</translation>
    </message>
    <message>
      <source>The player on your left knocks in cups. Two players come after you.</source>
      <translation>Igrač slijeva tuče u kupama. Nakon tebe igraju još dvojica.</translation>
    </message>
    <message>
      <source>The player on your left scores 3 as well. But an accuso has a price: now everyone knows where these three 2s are.</source>
      <translation>I igrač slijeva dobiva 3 punta. Ali akuža ima cijenu: sada svi znaju gdje su ove tri duje.</translation>
    </message>
    <message>
      <source>The player on your right had it. You have also taken the monte, and everybody saw these four cards. Now you owe that player a card.</source>
      <translation>Imao ju je igrač tebi zdesna. Tvoj je i monte, a ove su četiri karte svi vidjeli. Sada tom igraču duguješ kartu.</translation>
    </message>
    <message>
      <source>The player on your right is taking this trick, and has 44 of the 51 that end the match. You have 24, and the player on your left only 12.</source>
      <translation>Ovu ruku uzima igrač zdesna, koji ima 44 od 51 punta koji završava partiju. Ti imaš 24, a igrač slijeva samo 12.</translation>
    </message>
    <message>
      <source>The player on your right knocked in batons, and the 3 and the 2 have been played. You are on lead.</source>
      <translation>Igrač zdesna tukao je u baštonima, a trica i duja su izašle. Ti otvaraš.</translation>
    </message>
    <message>
      <source>The player on your right knocks with the 2 of coins. That usually means the ace and a long suit behind it.</source>
      <translation>Igrač zdesna tuče dujom dinara. To obično znači da iza nje ima asa i dugu boju.</translation>
    </message>
    <message>
      <source>The player opposite has taken every point so far. You would usually duck this 7, but your ace may be the last card that can stop a sola.</source>
      <translation>Igrač preko puta dosad je uzeo sve punte. Inače bi se pod ovu sedmicu išlo ispod, ali tvoj as može biti zadnja karta koja zaustavlja solu.</translation>
    </message>
    <message>
      <source>The points to expect are {figures}.</source>
      <translation>Očekivani su punti {figures}.</translation>
    </message>
    <message>
      <source>The record of this match could not be read.</source>
      <translation>Zapis ove partije nije moguće pročitati.</translation>
    </message>
    <message>
      <source>The regular nearest to you</source>
      <translation>Tebi najbliži član</translation>
    </message>
    <message>
      <source>The regulars are still playing these cards…</source>
      <translation>Članovi još igraju ovim kartama…</translation>
    </message>
    <message>
      <source>The regulars, weakest first</source>
      <translation>Članovi, od najslabijega</translation>
    </message>
    <message>
      <source>The rest are yours</source>
      <translation>Ostale su ruke tvoje</translation>
    </message>
    <message>
      <source>The rest of the tricks are yours.</source>
      <translation>Preostale su ruke tvoje.</translation>
    </message>
    <message>
      <source>The return goes through the opponent’s ace to your partner’s 2. The ace is caught, and every baton left belongs to your side.</source>
      <translation>Povratak prolazi kroz protivničkog asa do partnerove duje. As je uhvaćen, a svi su preostali baštoni vaši.</translation>
    </message>
    <message>
      <source>The right suit, but keep your high coins for later. Knock with the 5 or the 6.</source>
      <translation>Boja je prava, ali jake dinare čuvaj za poslije. Tuci peticom ili šesticom.</translation>
    </message>
    <message>
      <source>The rival with the lowest score is taking this trick. Load it with {best}.</source>
      <translation>Ovu ruku uzima suparnik s najmanje punata. Napuni je {best:ins}.</translation>
    </message>
    <message>
      <source>The same dealer deals again.</source>
      <translation>Isti djelitelj dijeli ponovno.</translation>
    </message>
    <message>
      <source>The same for everybody</source>
      <translation>Ista za sve</translation>
    </message>
    <message>
      <source>The same number gives the same cards on every computer. Copy it for a friend, or type another to start a match with that deal.</source>
      <translation>Isti broj daje iste karte na svakom računalu. Kopiraj ga za prijatelja ili upiši drugi da započneš partiju s tim dijeljenjem.</translation>
    </message>
    <message>
      <source>The same, while the arrows choose a card on the table</source>
      <translation>Isto, dok strelice biraju kartu na stolu</translation>
    </message>
    <message>
      <source>The second half is to lead the suit back. You have just one cup left, so you may say {last} with it.</source>
      <translation>Druga je polovica vratiti boju. Ostala ti je samo jedna kupa, pa uz nju smiješ reći „{last}”.</translation>
    </message>
    <message>
      <source>The sheet is read as {order}.</source>
      <translation>Arak se čita kao {order}.</translation>
    </message>
    <message>
      <source>The sheet, with the grid drawn on it</source>
      <translation>Arak s ucrtanom mrežom</translation>
    </message>
    <message>
      <source>The sides stay the same all match, and the deal goes round all four seats. No rule book that we found settles this, so it is our own choice.</source>
      <translation>Parovi su isti cijelu partiju, a dijeli se redom sa sva četiri mjesta. Nijedna knjiga pravila koju smo našli to ne određuje, pa je to naš izbor.</translation>
    </message>
    <message>
      <source>The silver cup is safe. Beat {name} for the gold.</source>
      <translation>Srebrni je pehar osiguran. Od zlatnog te dijeli još samo {name}.</translation>
    </message>
    <message>
      <source>The sola</source>
      <translation>Sola</translation>
    </message>
    <message>
      <source>The strongest card of the suit led takes the trick, and its player leads to the next.</source>
      <translation>Ruku nosi najjača karta otvorene boje, a tko ju je odigrao, otvara sljedeću.</translation>
    </message>
    <message>
      <source>The strongest card of the suit led takes the trick. From the strongest, with their points:</source>
      <translation>Ruku nosi najjača karta otvorene boje. Od najjače, s puntima:</translation>
    </message>
    <message>
      <source>The table will not let you, and it raises only the cards that you may play. So a cup it must be, and no cup beats the 3.</source>
      <translation>Stol ti to ne da i podiže samo karte koje smiješ igrati. Mora dakle biti kupa, a nijedna nije jača od trice.</translation>
    </message>
    <message>
      <source>The target was reached in mid-deal.</source>
      <translation>Cilj je dosegnut usred dijeljenja.</translation>
    </message>
    <message>
      <source>The total that puts a player out at the end of a deal.</source>
      <translation>Zbroj s kojim igrač ispada na kraju dijeljenja.</translation>
    </message>
    <message>
      <source>The total that wins the match.</source>
      <translation>Zbroj kojim se dobiva partija.</translation>
    </message>
    <message>
      <source>The tournament under way ends as it stands, and a new one begins.</source>
      <translation>Turnir u tijeku završava s dosadašnjim rezultatom i počinje novi.</translation>
    </message>
    <message>
      <source>The trick in play</source>
      <translation>Ruka na stolu</translation>
    </message>
    <message>
      <source>The trick is cheap, and three more batons have gone. Each round leaves the ace fewer places to hide.</source>
      <translation>Ruka je jeftina, a izašla su još tri baštona. Sa svakim krugom as ima manje mjesta za skrivanje.</translation>
    </message>
    <message>
      <source>The trick is yours! Whoever takes a trick plays first to the next one. That is called leading.</source>
      <translation>Ruka je tvoja! Tko uzme ruku, prvi igra u sljedećoj. Kaže se da otvara.</translation>
    </message>
    <message>
      <source>The trick is yours. When the first trick ends, everyone’s accusi are announced. The table does it for you, so you can never forget one.</source>
      <translation>Ruka je tvoja. Kad prva ruka završi, objavljuju se svačije akuže. Stol to radi umjesto tebe, pa nijednu ne možeš zaboraviti.</translation>
    </message>
    <message>
      <source>The two pairs share the win</source>
      <translation>Oba para dijele pobjedu</translation>
    </message>
    <message>
      <source>The two scores always add up to 11, and the first side to reach 21 wins the match. So bring your aces home, catch theirs, and fight for the last trick.</source>
      <translation>Oba para zajedno uvijek imaju 11, a partiju dobiva onaj koji prvi dođe do 21. Zato spašavaj svoje asove, hvataj njihove i bori se za ultimu.</translation>
    </message>
    <message>
      <source>The unfinished matches cannot be read</source>
      <translation>Nedovršene partije nije moguće pročitati</translation>
    </message>
    <message>
      <source>The whole deal</source>
      <translation>Cijelo dijeljenje</translation>
    </message>
    <message>
      <source>The winner had only a sword left to lead. Your 3 takes the last trick, and its extra point.</source>
      <translation>Onome tko je uzeo ostala je samo špada. Tvoja trica nosi zadnju ruku i njezin dodatni punat.</translation>
    </message>
    <message>
      <source>The worst that can happen is to be on lead with only winners: you take every trick, and everything thrown on them. So keep an exit, a low card that somebody must beat. A low card in a suit that nobody else holds is no exit at all.</source>
      <translation>Najgore je ostati na otvaranju sa samim jakim kartama: uzimaš svaku ruku i sve što se na nju baci. Zato čuvaj izlaz, malu kartu koju netko mora nadigrati. Mala karta u boji koju nitko drugi nema nije nikakav izlaz.</translation>
    </message>
    <message>
      <source>Them</source>
      <translation>Oni</translation>
    </message>
    <message>
      <source>There are no trumps, so the last cards of a suit always win. Give up a round or two while you still hold a sure winner in another suit. That card is your entry: it gets you the lead back when the long suit is ready.</source>
      <translation>Aduta nema, pa zadnje karte neke boje uvijek uzimaju. Pusti krug ili dva dok još imaš sigurnu kartu u drugoj boji. Ta je karta tvoj ulaz: vraća ti otvaranje kad duga boja bude spremna.</translation>
    </message>
    <message>
      <source>There are twenty tricks, so there is no hurry. Keep your 3s and 2s for the aces that are still to be drawn.</source>
      <translation>Ruku je dvadeset, pa nema žurbe. Trice i duje čuvaj za aseve koji će se tek peškati.</translation>
    </message>
    <message>
      <source>There has been no full round of {suit} yet.</source>
      <translation>Još nije bilo cijelog kruga {suit:gen}.</translation>
    </message>
    <message>
      <source>There is a napoletana in your hand. You need not save it: accusi count from the ten cards as they were dealt.</source>
      <translation>Među tvojim je kartama napolitana. Ne moraš je čuvati: akuže se računaju po deset karata kako su podijeljene.</translation>
    </message>
    <message>
      <source>There is no back, so the game’s own is used.</source>
      <translation>Nema poleđine, pa se koristi ona iz igre.</translation>
    </message>
    <message>
      <source>There is no choice.</source>
      <translation>Nema izbora.</translation>
    </message>
    <message>
      <source>There is no deal to paste. First copy a line that begins with “tressette”.</source>
      <translation>Nema dijeljenja za lijepljenje. Najprije kopiraj redak koji počinje s „tressette”.</translation>
    </message>
    <message>
      <source>There is the 3 of batons. Ask with low then high on your partner’s tricks, and do not lead the suit that your partner threw first. The computer signals this way, and reads you this way.</source>
      <translation>Evo trice baštona. Na partnerovim rukama traži boju malom pa većom kartom i ne otvaraj boju koju je partner prvu odbacio. Računalo tako daje znakove, a tako čita i tvoje.</translation>
    </message>
    <message>
      <source>There is the 3 of cups, and the secret is out. Your tricks and your partner’s count together, and each of you scores the whole sum.</source>
      <translation>Evo trice kupa i tajna je otkrivena. Tvoje i partnerove ruke broje se zajedno, a svatko od vas piše cijeli zbroj.</translation>
    </message>
    <message>
      <source>There is the ace, and you kept just the card for it.</source>
      <translation>Evo asa, a kod tebe je baš prava karta za njega.</translation>
    </message>
    <message>
      <source>There is your partner’s 2. A discard is no promise, but it points to your best chance.</source>
      <translation>Evo partnerove duje. Odbačena karta nije obećanje, ali pokazuje najbolju priliku.</translation>
    </message>
    <message>
      <source>These are named on the score sheet, but earn no extra points.</source>
      <translation>Bilježe se uz rezultat, ali ne donose dodatne punte.</translation>
    </message>
    <message>
      <source>These are the cards of the deal that you are playing. If you open them, it counts as helped.</source>
      <translation>To su karte dijeljenja koje upravo igraš. Ako ih otvoriš, računa se kao igra uz pomoć.</translation>
    </message>
    <message>
      <source>These cards are from a daily deal that you have yet to play. If you open them, it counts as helped.</source>
      <translation>To su karte dijeljenja dana koje tek trebaš odigrati. Ako ih otvoriš, računa se kao igra uz pomoć.</translation>
    </message>
    <message>
      <source>These four thirds make exactly 5 points, and that is 21. Waiting for the ace often wins more, but you do not need more.</source>
      <translation>Ove četiri bele daju točno 5 punata, a to je 21. Čekanje asa često donosi više, ali više vam ne treba.</translation>
    </message>
    <message>
      <source>These pictures do not make a deck. Name them by rank and suit, such as 1d.png or re_di_coppe.jpg.</source>
      <translation>Ove slike ne čine mac. Nazovi ih po vrijednosti i boji, na primjer 1d.png ili re_di_coppe.jpg.</translation>
    </message>
    <message>
      <source>These preferences had values that cannot be used and were reset: {names}.</source>
      <translation>Ove su postavke imale neupotrebljive vrijednosti pa su vraćene na zadane: {names}.</translation>
    </message>
    <message>
      <source>They get a blank. Your king is worth a third, and only the ace can still beat it.</source>
      <translation>Njima ide lišina. Tvoj kralj vrijedi belu, a tuče ga još samo as.</translation>
    </message>
    <message>
      <source>They took two rounds, but never got their ace past your 3. And your partner has thrown an ace on your trick.</source>
      <translation>Uzeli su dvije ruke, ali as nije prošao pokraj tvoje trice. A partner je na tvoju ruku bacio asa.</translation>
    </message>
    <message>
      <source>Think of the next round. Who will win it, and can they go on with swords?</source>
      <translation>Misli na sljedeći krug. Tko će ga uzeti i može li nastaviti špadama?</translation>
    </message>
    <message>
      <source>Think of what each card might win, and not only of what it is worth.</source>
      <translation>Misli na to što koja karta može uzeti, a ne samo koliko vrijedi.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Razmišlja…</translation>
    </message>
    <message>
      <source>Third hand high</source>
      <translation>Treći igra visoko</translation>
    </message>
    <message>
      <source>Third hand plays high. Take the trick with {best}, or the last player may win it cheaply.</source>
      <translation>Treći igra visoko. Uzmi ruku {best:ins}, inače je zadnji može uzeti jeftino.</translation>
    </message>
    <message>
      <source>Third hand plays high: try {best} now, with only one opponent left to play. Later it may fall.</source>
      <translation>Treći igra visoko: pokušaj sad {best:ins}, dok je iza tebe samo jedan protivnik. Kasnije može pasti.</translation>
    </message>
    <message>
      <source>Third hand plays high: {best} takes the trick, or makes the last player pay dearly for it.</source>
      <translation>Treći igra visoko: {best} uzima ruku ili tjera zadnjega da je skupo plati.</translation>
    </message>
    <message>
      <source>Thirds and the last trick</source>
      <translation>Bele i ultima</translation>
    </message>
    <message>
      <source>This card is taking the trick</source>
      <translation>Ova karta nosi ruku</translation>
    </message>
    <message>
      <source>This card was led</source>
      <translation>Ovom je kartom otvoreno</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>Ovo dijeljenje</translation>
    </message>
    <message>
      <source>This deal
{points}</source>
      <translation>U dijeljenju
{points}</translation>
    </message>
    <message>
      <source>This deal cannot be shown ({cause}).</source>
      <translation>Ovo se dijeljenje ne može prikazati ({cause}).</translation>
    </message>
    <message>
      <source>This discard asks partner not to lead {suit}.</source>
      <translation>Ova odbačena karta traži od partnera da ne otvara {suit:acc}.</translation>
    </message>
    <message>
      <source>This hand is too good to pass. With one more top card it should take 6 points.</source>
      <translation>Ove su karte predobre za „dalje”. Uz još jednu jaku kartu trebale bi uzeti 6 punata.</translation>
    </message>
    <message>
      <source>This hand is too thin for {other}: it would fail more often than not. Choose {best}.</source>
      <translation>Ove su karte preslabe za {other}: češće padaju nego prolaze. Odaberi {best}.</translation>
    </message>
    <message>
      <source>This hand loses less by bidding {best} than by leaving the deal to another player.</source>
      <translation>S ovim kartama manje gubiš uz {best} nego da igru prepustiš drugome.</translation>
    </message>
    <message>
      <source>This is Tressette for four with one seat empty. That seat is the morto, or dummy. The player opposite plays both hands, and the other two defend as partners.</source>
      <translation>Ovo je trešeta za četvero s jednim praznim mjestom. To je mjesto morto, to jest mrtvac. Igrač nasuprot igra i svoje i njegove karte, a drugo dvoje brani se u paru.</translation>
    </message>
    <message>
      <source>This is andare a monte. Before the first lead, a player who was dealt less than one point may ask for new cards, and the same dealer deals again. Nobody learns of a poor hand that is kept.</source>
      <translation>Talijani to zovu andare a monte. Prije prvog otvaranja igrač koji je dobio manje od jednog punta smije tražiti nove karte, a isti djelitelj dijeli ponovno. Ako slabe karte zadrži, nitko za to ne dozna.</translation>
    </message>
    <message>
      <source>This is done only once, and nothing is lost if it is interrupted.</source>
      <translation>To se radi samo jednom, a ako se prekine, ništa se ne gubi.</translation>
    </message>
    <message>
      <source>This is my last card of the suit</source>
      <translation>Ovo mi je zadnja karta ove boje</translation>
    </message>
    <message>
      <source>This is no time to spend a high card. The last player can throw anything, and somebody else must take it.</source>
      <translation>Sad nije čas za trošenje visokih karata. Zadnji igrač može baciti bilo što, a to će uzeti netko drugi.</translation>
    </message>
    <message>
      <source>This is what the coach would tell {name}:</source>
      <translation>Evo što bi trener rekao na mjestu gdje sjedi {name}:</translation>
    </message>
    <message>
      <source>This is your chance to be rid of {best}, the costliest card in the pack. Give it away now.</source>
      <translation>Ovo je prilika da se riješiš {best:gen}, najskuplje karte u špilu. Daj ga sad.</translation>
    </message>
    <message>
      <source>This line comes from a newer version of Tressette. Update to open it.</source>
      <translation>Ovaj redak dolazi iz novije verzije igre Tressette. Ažuriraj igru da ga otvoriš.</translation>
    </message>
    <message>
      <source>This moment as you saw it. The line holds none of the hidden cards.</source>
      <translation>Ovaj trenutak kako ga ti vidiš. U retku nema nijedne skrivene karte.</translation>
    </message>
    <message>
      <source>This position cannot be sent.</source>
      <translation>Ova se pozicija ne može poslati.</translation>
    </message>
    <message>
      <source>This record has no deal in which your hand is known.</source>
      <translation>U ovom zapisu nema dijeljenja u kojem su tvoje karte poznate.</translation>
    </message>
    <message>
      <source>This time the player on your left has won all seven tricks. Three more, and it is a sola. To stop it, somebody else must take at least a third of a point.</source>
      <translation>Ovaj je put svih sedam ruku uzeo igrač slijeva. Još tri i eto sole. Da se to spriječi, netko drugi mora uzeti bar jednu belu.</translation>
    </message>
    <message>
      <source>This trick is going to partner, so {other} would count against your own side. Play {best}.</source>
      <translation>Ova ruka ide partneru, pa {other} tereti tvoj par. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>This trick is lost, and {other} would hand over a whole point. Play {best} instead.</source>
      <translation>Ova je ruka izgubljena, a {other} daruje cijeli punat. Radije igraj {best:acc}.</translation>
    </message>
    <message>
      <source>This trick is lost, so put no points on it. Play {best} and keep {other}.</source>
      <translation>Ova je ruka izgubljena, pa ne stavljaj punte na nju. Igraj {best:acc} i čuvaj {other:acc}.</translation>
    </message>
    <message>
      <source>This trick is partner’s, so load it with {best}. Kept, those points may go to the other side.</source>
      <translation>Ova je ruka partnerova, pa je napuni {best:ins}. Inače ti punti mogu otići protivniku.</translation>
    </message>
    <message>
      <source>This trick is sure to be yours. What would you most like to see in it?</source>
      <translation>Ova je ruka sigurno vaša. Što bi bilo najbolje vidjeti u njoj?</translation>
    </message>
    <message>
      <source>This trick is too poor for {other}. Play {best}, and keep control while {card} is still out.</source>
      <translation>Ova je ruka presiromašna za {other:acc}. Igraj {best:acc} i zadrži nadzor nad bojom dok {card} ne padne.</translation>
    </message>
    <message>
      <source>This trick is too poor for {other}. Play {best}, and wait for a richer one.</source>
      <translation>Ova je ruka presiromašna za {other:acc}. Igraj {best:acc} i čekaj bogatiju.</translation>
    </message>
    <message>
      <source>This trick may be going to your secret partner. Risk {best} on it: kept, it is more often lost.</source>
      <translation>Ovu ruku možda uzima tvoj tajni partner. Riskiraj {best:acc}: inače se ti punti češće gube.</translation>
    </message>
    <message>
      <source>Three aces, three 2s or three 3s are also worth 3 points. All four of them are worth 4.</source>
      <translation>Tri asa, tri duje ili tri trice također vrijede 3 punta. Sve četiri iste karte vrijede 4.</translation>
    </message>
    <message>
      <source>Three can play Tressette with a dummy in the fourth seat. It sits opposite you, and you choose its cards. They are laid face up after the first lead.</source>
      <translation>Trešetu može igrati i troje, ako je na četvrtom mjestu morto, to jest mrtvac. On sjedi nasuprot tebi, a ti biraš njegove karte. Otkrivaju se nakon prvog otvaranja.</translation>
    </message>
    <message>
      <source>Three coins fell on each round, and you have not seen the ace.</source>
      <translation>U svakom su krugu pala tri dinara, a asa još nije bilo.</translation>
    </message>
    <message>
      <source>Three matches against the next rungs</source>
      <translation>Tri partije za sljedeće stepenice</translation>
    </message>
    <message>
      <source>Three rounds out of three: the gold cup is yours!</source>
      <translation>Tri kola od tri: zlatni je pehar tvoj!</translation>
    </message>
    <message>
      <source>Three words and your discards: talking to your partner.</source>
      <translation>Tri riječi i odbačene karte: razgovor s partnerom.</translation>
    </message>
    <message>
      <source>Throw away a 4.</source>
      <translation>Odbaci četvorku.</translation>
    </message>
    <message>
      <source>Throw away a weak card: a 4, 6 or 7.</source>
      <translation>Odbaci slabu kartu: četvorku, šesticu ili sedmicu.</translation>
    </message>
    <message>
      <source>Throw away your last cup.</source>
      <translation>Odbaci svoju zadnju kupu.</translation>
    </message>
    <message>
      <source>Throw away your most costly card.</source>
      <translation>Odbaci svoju najskuplju kartu.</translation>
    </message>
    <message>
      <source>Throw the deal in</source>
      <translation>Poništi dijeljenje</translation>
    </message>
    <message>
      <source>Throw this hand in: it has so little that new cards should do better.</source>
      <translation>Traži nove karte: ove su tako slabe da bi nove trebale biti bolje.</translation>
    </message>
    <message>
      <source>Throw {best} first: kept, it may put you on lead, and cost even more than {other}.</source>
      <translation>Prvo odbaci {best:acc}: može te staviti na potez i stajati još više nego {other}.</translation>
    </message>
    <message>
      <source>Throw {best} first: kept, it may win you a costly trick. {other} is less of a danger.</source>
      <translation>Prvo odbaci {best:acc}: kasnije ti može donijeti skupu ruku. {other} je manja opasnost.</translation>
    </message>
    <message>
      <source>Throw {best}, from a suit that you do not want led. That points partner towards your {suit}.</source>
      <translation>Odbaci {best:acc}, iz boje koju ne želiš. Tako partnera upućuješ na svoje {suit:acc}.</translation>
    </message>
    <message>
      <source>Throw {best}, from a weak suit. Keep the small cards beside {card}, so that it is not forced out early.</source>
      <translation>Odbaci {best:acc}, iz slabe boje. Čuvaj male karte uz {card:acc}, da ne padne prerano.</translation>
    </message>
    <message>
      <source>Throw {best}, to empty that short suit. One discard would not make your {suit} safe.</source>
      <translation>Odbaci {best:acc} da isprazniš tu kratku boju. Za boju {suit:gen} jedno odbacivanje ne bi bilo dovoljno.</translation>
    </message>
    <message>
      <source>Throw {best}, which is bare and could win a trick. {other} has {card} as cover, and can wait.</source>
      <translation>Odbaci {best:acc}: ta je karta sama i može uzeti ruku. {other} ima {card:acc} kao zaklon i može čekati.</translation>
    </message>
    <message>
      <source>Throw {best}: if it wins a trick, the ace of batons may fall on it. {other} has {card} as cover.</source>
      <translation>Odbaci {best:acc}: uzme li ruku, na nju može pasti as baštona. {other} ima {card:acc} kao zaklon.</translation>
    </message>
    <message>
      <source>Throw {best}: it is good, but you may never get to cash it. Your {suit} have a better chance.</source>
      <translation>Odbaci {best:acc}: ta je karta najjača, ali možda nikad ne dođe na red. Boja {suit:gen} ima više izgleda.</translation>
    </message>
    <message>
      <source>Throw {best}: so few of its suit are left that it would win a trick full of discards.</source>
      <translation>Odbaci {best:acc}: te je boje ostalo tako malo da bi ta karta uzela ruku punu odbačenih karata.</translation>
    </message>
    <message>
      <source>Throwing {other} cures little: your other high {suit} win just the same. Be rid of {best}.</source>
      <translation>Malo pomaže odbaciti {other:acc}: ostale tvoje visoke karte u {suit:dat} ionako nose. Radije se riješi {best:gen}.</translation>
    </message>
    <message>
      <source>Thrown in</source>
      <translation>Poništeno</translation>
    </message>
    <message>
      <source>To be won</source>
      <translation>Igra se za</translation>
    </message>
    <message>
      <source>To pick, click two packets and then Confirm. Click a packet again to take it back. Play a top card by clicking it, like a card in your hand.</source>
      <translation>Za odabir klikni dvije hrpice pa Potvrdi. Ponovnim klikom hrpicu vraćaš. Gornju kartu igraš klikom, kao i karte koje držiš.</translation>
    </message>
    <message>
      <source>To work on: “{idea}”.</source>
      <translation>Za vježbu: „{idea}”.</translation>
    </message>
    <message>
      <source>Today’s &amp;Deals…</source>
      <translation>&amp;Današnja dijeljenja…</translation>
    </message>
    <message>
      <source>Today’s deals</source>
      <translation>Današnja dijeljenja</translation>
    </message>
    <message>
      <source>Top margin</source>
      <translation>Gornji rub</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Ukupno</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Turnir</translation>
    </message>
    <message>
      <source>Traversone</source>
      <translation>Ko manje</translation>
    </message>
    <message>
      <source>Traversone for two pairs, with partners opposite. A pair counts its tricks together and tries to take the fewest points, unless it can take them all.</source>
      <translation>Ko manje za dva para, s partnerima nasuprot. Par zajedno broji ruke i nastoji uzeti što manje punata, osim ako može uzeti sve.</translation>
    </message>
    <message>
      <source>Traversone for {players}</source>
      <translation>Ko manje za {players}</translation>
    </message>
    <message>
      <source>Traversone has one great escape. Take all 21 points of a deal and they do not count against you: everyone else ends up 21 worse off than you. This is the sola.</source>
      <translation>U igri ko manje postoji jedan veliki spas. Uzmeš li sve punte u dijeljenju, njih 21, ne pišu se tebi: svi ostali prođu za 21 gore od tebe. To je sola.</translation>
    </message>
    <message>
      <source>Traversone in pairs</source>
      <translation>Ko manje u parovima</translation>
    </message>
    <message>
      <source>Traversone turns the game upside down: points are bad. There are no partners, signals or accusi. When somebody reaches 51, the lowest total wins.</source>
      <translation>Ko manje (talijanski traversone) okreće igru naopako: punti su loši. Nema partnera, znakova ni akuža. Kad netko dođe do 51, pobjeđuje najmanji zbroj.</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Trend</translation>
    </message>
    <message>
      <source>Tressette</source>
      <translation>Talijanska trešeta</translation>
    </message>
    <message>
      <source>Tressette and its family against the computer. It never uses the network.</source>
      <translation>Trešeta i srodne igre protiv računala. Nikad se ne spaja na mrežu.</translation>
    </message>
    <message>
      <source>Tressette as it is played in Dalmatia and Istria. Play goes clockwise, you declare your own accusi before your first card, and there is no volo.</source>
      <translation>Trešeta kakva se igra u Dalmaciji i Istri. Igra se u smjeru kazaljke na satu, akuže zoveš prije svoje prve karte, a znaka volo nema.</translation>
    </message>
    <message>
      <source>Tressette for three. The fourth hand, the dummy, lies open on the table, and the player opposite plays it as well as their own. The other two defend together.</source>
      <translation>Trešeta za troje. Karte četvrtoga, morta, leže otkrivene na stolu, a igrač nasuprot igra i njih i svoje. Ostalo dvoje brani se zajedno.</translation>
    </message>
    <message>
      <source>Tressette for two</source>
      <translation>Trešeta u dvoje</translation>
    </message>
    <message>
      <source>Tressette matches</source>
      <translation>Partije trešete</translation>
    </message>
    <message>
      <source>Tressette upside down, also known as ciapa no, rovescino or tressette a perdere. Everyone plays alone, for the fewest points. But take every point, a sola, and the deal turns in your favour.</source>
      <translation>Trešeta naopako, u Italiji poznata kao traversone, ciapa no, rovescino ili tressette a perdere. Svatko igra za sebe, na što manje punata. Ali uzmeš li sve, to je sola i dijeljenje se okreće u tvoju korist.</translation>
    </message>
    <message>
      <source>Tressette, {date}: {deals} = {total}, ahead of {count} of the ten regulars</source>
      <translation>Tressette, {date}: {deals} = {total}, ispred {count} od deset članova</translation>
    </message>
    <message>
      <source>Trešeta</source>
      <translation>Trešeta</translation>
    </message>
    <message>
      <source>Trick after trick with blanks! Your partner throws points on them, and the opponents must give up their guards.</source>
      <translation>Ruka za rukom, i to lišinama! Partner na njih baca punte, a protivnici moraju puštati čuvare.</translation>
    </message>
    <message>
      <source>Trick {count}</source>
      <translation>{count}. ruka</translation>
    </message>
    <message>
      <source>Tricks</source>
      <translation>Ruke</translation>
    </message>
    <message>
      <source>Tricks are played as in Tressette, but points are bad. There are no partners, accusi or signals.</source>
      <translation>Ruke se igraju kao u trešeti, ali punti su loši. Nema partnera, akuža ni znakova.</translation>
    </message>
    <message>
      <source>Tricks, with the grades of your cards</source>
      <translation>Ruke, s ocjenama tvojih karata</translation>
    </message>
    <message>
      <source>Triestine</source>
      <translation>Trieštine</translation>
    </message>
    <message>
      <source>Tripled for the stramazzo</source>
      <translation>Trostruko za stramazzo</translation>
    </message>
    <message>
      <source>Truncated, so part of the picture is lost: {files}.</source>
      <translation>Ove su datoteke nepotpune, pa dio slike nedostaje: {files}.</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Pokušaj ponovno</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Pokušaj ponovno</translation>
    </message>
    <message>
      <source>Try the marked card, which risks nothing.</source>
      <translation>Probaj označenu kartu, koja ništa ne riskira.</translation>
    </message>
    <message>
      <source>Try to play the 3 of coins.</source>
      <translation>Pokušaj odigrati tricu dinara.</translation>
    </message>
    <message>
      <source>Try {best}, which may be enough for this trick. Keep {other} to win another.</source>
      <translation>Pokušaj {best:ins}: možda je dovoljno za ovu ruku. Čuvaj {other:acc} da uzmeš još jednu.</translation>
    </message>
    <message>
      <source>Turn the sound off or on</source>
      <translation>Isključi ili uključi zvuk</translation>
    </message>
    <message>
      <source>Turn this off to allow only busso and striscio.</source>
      <translation>Isključi ovo da ostanu samo „tučem” i „strišo”.</translation>
    </message>
    <message>
      <source>Turn this off to play in silence.</source>
      <translation>Isključi ovo da se igra šutke.</translation>
    </message>
    <message>
      <source>Turn this off to score only the cards taken and the last trick.</source>
      <translation>Isključi ovo da se broje samo uzete karte i ultima.</translation>
    </message>
    <message>
      <source>Tutor: offer to take back a costly card</source>
      <translation>Trener nudi da povučem skupu kartu</translation>
    </message>
    <message>
      <source>Two packets become your hand, and two stay on the table. An ace, 2 or 3 on top of those will come into your hand anyway.</source>
      <translation>Dvije hrpice uzimaš, a dvije ostaju na stolu. Asa, duju ili tricu s njihova vrha ionako ćeš dobiti.</translation>
    </message>
    <message>
      <source>Two players gave you blanks, but the one on your right gave you an ace. An opponent would do that only with no other coin, so this is probably your partner.</source>
      <translation>Dva su ti igrača dala lišine, a onaj zdesna asa. Protivnik bi to učinio samo da nema drugog dinara, pa ti je to vjerojatno partner.</translation>
    </message>
    <message>
      <source>Two rounds lost, so no cup this time.</source>
      <translation>Dva su kola izgubljena, pa ovaj put ništa od pehara.</translation>
    </message>
    <message>
      <source>Two rounds out of three: the silver cup is yours!</source>
      <translation>Dva kola od tri: srebrni je pehar tvoj!</translation>
    </message>
    <message>
      <source>Two thirds would have been dropped at the count. Your knight turns them into an eighth point, whoever takes the last trick.</source>
      <translation>Dvije bele pri brojenju propadaju. Tvoj konj od njih čini osmi punat, tko god uzeo zadnju ruku.</translation>
    </message>
    <message>
      <source>Two tricks remain, and the 2 and the knight of swords are out. Your 3 will win one trick, so it should be the last. The 4 goes first.</source>
      <translation>Ostale su dvije ruke, a u igri su duja i konj špada. Tvoja će trica uzeti jednu, pa neka to bude zadnja. Prvo ide četvorka.</translation>
    </message>
    <message>
      <source>Two tricks remain, and the player on your left has won all eight so far.</source>
      <translation>Ostale su dvije ruke, a igrač slijeva uzeo je svih dosadašnjih osam.</translation>
    </message>
    <message>
      <source>Two tricks remain, and your 3 will win one of them. The last is worth an extra point. The leader has nothing but batons, and the ace has not appeared yet.</source>
      <translation>Ostale su dvije ruke, a tvoja će trica uzeti jednu. Zadnja vrijedi punat više. Tko je otvorio, ima samo baštone, a as se još nije pojavio.</translation>
    </message>
    <message>
      <source>Two tricks remain. The 2 of cups is out, and only the player on your right has any cups left.</source>
      <translation>Ostale su dvije ruke. Duja kupa je u igri, a kupe ima još samo igrač zdesna.</translation>
    </message>
    <message>
      <source>Type a card: 3d</source>
      <translation>Upiši kartu: 3d</translation>
    </message>
    <message>
      <source>Type the rank (A, 2 to 7, F, C, R), then the suit: d (coins), c (cups), s (swords) or b (batons).</source>
      <translation>Upiši vrijednost (A, 2 do 7, F, C, R), pa boju: d (dinari), c (kupe), s (špade) ili b (baštoni).</translation>
    </message>
    <message>
      <source>Unblock</source>
      <translation>Odblokiraj</translation>
    </message>
    <message>
      <source>Unblock! Lead {best} first and keep {other} to reach partner, or partner’s suit is cut off.</source>
      <translation>Odblokiraj! Prvo otvori {best:ins}, a {other:acc} čuvaj za put do partnera, inače mu boja ostaje odsječena.</translation>
    </message>
    <message>
      <source>Unblock! Play {best} now and keep {other} to reach partner, or partner’s {suit} are cut off.</source>
      <translation>Odblokiraj! Igraj sad {best:acc}, a {other:acc} čuvaj za put do partnera, inače mu propadaju {suit}.</translation>
    </message>
    <message>
      <source>Unblock! Throw {best} under {card}, or you are left on lead and partner’s {suit} die.</source>
      <translation>Odblokiraj! Baci {best:acc} pod {card:acc}, inače ostaješ na potezu, a partneru propadaju {suit}.</translation>
    </message>
    <message>
      <source>Unblocked! Had you kept the 2, it would have won the next round, and left you on lead with no sword to return.</source>
      <translation>Put je slobodan! Zadržana duja uzela bi sljedeći krug, pa bi otvaranje ostalo tebi, bez špade za povratak.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Poništi</translation>
    </message>
    <message>
      <source>Undo</source>
      <comment>help used in a match</comment>
      <translation>Poništavanje</translation>
    </message>
    <message>
      <source>Undo and hints</source>
      <translation>Poništavanje i savjeti</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <comment>matches</comment>
      <translation>Nedovršene</translation>
    </message>
    <message>
      <source>Unfinished matches</source>
      <translation>Nedovršene partije</translation>
    </message>
    <message>
      <source>Unknown</source>
      <comment>level</comment>
      <translation>Nepoznato</translation>
    </message>
    <message>
      <source>Until the target is reached</source>
      <translation>Dok se ne dođe do cilja</translation>
    </message>
    <message>
      <source>Us</source>
      <translation>Mi</translation>
    </message>
    <message>
      <source>Use Its Deck: {deck}</source>
      <translation>Uzmi njezin mac: {deck}</translation>
    </message>
    <message>
      <source>Use This Grid</source>
      <translation>Upotrijebi ovu mrežu</translation>
    </message>
    <message>
      <source>Use what you have heard. An opponent holds these cards, and two of them are waiting for your aces.</source>
      <translation>Iskoristi ono što se čulo. Protivnik drži ove karte, a dvije od njih vrebaju tvoje asove.</translation>
    </message>
    <message>
      <source>Usually you would be glad to lose. But this is your last chance to win a trick, and you need one with a third in it.</source>
      <translation>Inače je dobro izgubiti. Ali ovo ti je zadnja prilika da uzmeš ruku, a treba ti ruka u kojoj je bela.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Vrijednost</translation>
    </message>
    <message>
      <source>Victory!</source>
      <translation>Pobjeda!</translation>
    </message>
    <message>
      <source>Vine</source>
      <translation>Loza</translation>
    </message>
    <message>
      <source>Volo</source>
      <translation>Volo</translation>
    </message>
    <message>
      <source>Volo is one of the signals</source>
      <translation>Smije se reći i „volo”</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Glasnoća</translation>
    </message>
    <message>
      <source>Wait a Second</source>
      <translation>Pričekaj trenutak</translation>
    </message>
    <message>
      <source>Wait for the ace</source>
      <translation>Čekaj asa</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>Orahovina</translation>
    </message>
    <message>
      <source>Watch for a sola</source>
      <translation>Pazi na solu</translation>
    </message>
    <message>
      <source>Watch the Next Deal</source>
      <translation>Gledaj sljedeće dijeljenje</translation>
    </message>
    <message>
      <source>Watch the play, and note the cards as they fall.</source>
      <translation>Gledaj igru i pamti karte koje padaju.</translation>
    </message>
    <message>
      <source>Watch the totals</source>
      <translation>Prati zbrojeve</translation>
    </message>
    <message>
      <source>Watching the score</source>
      <translation>Pogled na rezultat</translation>
    </message>
    <message>
      <source>Weakest first: 4 … R A 2 3</source>
      <translation>Od najslabije: 4 … R A 2 3</translation>
    </message>
    <message>
      <source>Welcome! Tressette is played with forty cards in four suits. Your ten are at the bottom of the table.</source>
      <translation>Dobro došli! Trešeta se igra s četrdeset karata u četiri boje. Tvojih je deset na dnu stola.</translation>
    </message>
    <message>
      <source>Well found!</source>
      <translation>Odlično viđeno!</translation>
    </message>
    <message>
      <source>What Did Partner &amp;Mean?</source>
      <translation>Što pa&amp;rtner poručuje?</translation>
    </message>
    <message>
      <source>What If…</source>
      <translation>Što ako…</translation>
    </message>
    <message>
      <source>What a 3 or a 2 is really for.</source>
      <translation>Čemu zapravo služe trica i duja.</translation>
    </message>
    <message>
      <source>What did partner mean?</source>
      <translation>Što partner poručuje?</translation>
    </message>
    <message>
      <source>What did you choose?</source>
      <translation>Što biraš?</translation>
    </message>
    <message>
      <source>What did you play?</source>
      <translation>Što igraš?</translation>
    </message>
    <message>
      <source>What did {name} choose?</source>
      <translation>Što bira {name}?</translation>
    </message>
    <message>
      <source>What did {name} play?</source>
      <translation>Što igra {name}?</translation>
    </message>
    <message>
      <source>What happens to your ace when somebody leads the 2 of cups?</source>
      <translation>Što će biti s tvojim asom kad netko otvori dujom kupa?</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>Što ako</translation>
    </message>
    <message>
      <source>What if? Play another card for any seat</source>
      <translation>Što ako? Odigraj drugu kartu za bilo kojeg igrača</translation>
    </message>
    <message>
      <source>What is 7⅔ worth when the deal is counted?</source>
      <translation>Koliko vrijedi 7⅔ kad se broji?</translation>
    </message>
    <message>
      <source>What is different</source>
      <translation>Što je drukčije</translation>
    </message>
    <message>
      <source>What might the last player throw on this trick?</source>
      <translation>Što bi zadnji igrač mogao baciti na ovu ruku?</translation>
    </message>
    <message>
      <source>What the cards are worth, and how a deal is counted.</source>
      <translation>Koliko karte vrijede i kako se broji dijeljenje.</translation>
    </message>
    <message>
      <source>What the coach finds in your matches is listed here, by technique.</source>
      <translation>Što trener nađe u tvojim partijama, stoji ovdje, po tehnikama.</translation>
    </message>
    <message>
      <source>What to send</source>
      <translation>Što poslati</translation>
    </message>
    <message>
      <source>What will you have to play on the next round of batons?</source>
      <translation>Što ćeš morati odigrati u sljedećem krugu baštona?</translation>
    </message>
    <message>
      <source>What would this trick bring your side’s total to?</source>
      <translation>Na koliko bi vas dovela ova ruka?</translation>
    </message>
    <message>
      <source>What would you do?</source>
      <translation>Što ti biraš?</translation>
    </message>
    <message>
      <source>What you must play, and what you may.</source>
      <translation>Što moraš igrati, a što smiješ.</translation>
    </message>
    <message>
      <source>What you said</source>
      <translation>Tvoje najave</translation>
    </message>
    <message>
      <source>What your mistakes cost, by technique</source>
      <translation>Koliko te stoje greške, po tehnikama</translation>
    </message>
    <message>
      <source>What {name}’s cards say</source>
      <translation>Što {name} poručuje kartama</translation>
    </message>
    <message>
      <source>When a player is out</source>
      <translation>Kad igrač ispadne</translation>
    </message>
    <message>
      <source>When an ace is safe to play, and when it is not.</source>
      <translation>Kada je sigurno odigrati asa, a kada nije.</translation>
    </message>
    <message>
      <source>When the dummy sits opposite you, click its cards as you do your own. The hand that is not to play is dimmed. To defend instead, give the dummy another seat in the house rules.</source>
      <translation>Kad morto sjedi nasuprot tebi, njegove karte klikaš kao i svoje. Karte koje nisu na redu zatamnjene su. Želiš li se braniti, u kućnim pravilima daj mortu drugo mjesto.</translation>
    </message>
    <message>
      <source>When to knock</source>
      <translation>Kada tući</translation>
    </message>
    <message>
      <source>When to say nothing</source>
      <translation>Kada šutjeti</translation>
    </message>
    <message>
      <source>When to slide</source>
      <translation>Kada strišati</translation>
    </message>
    <message>
      <source>When you cannot follow suit, throw the ace of batons first, then other aces, 3s and 2s.</source>
      <translation>Kad ne možeš odgovoriti na boju, najprije odbaci asa baštona, a zatim ostale asove, trice i duje.</translation>
    </message>
    <message>
      <source>When you lead, click the signal and then the card. Or right-click the card.</source>
      <translation>Kad otvaraš, klikni znak pa kartu. Ili klikni kartu desnom tipkom.</translation>
    </message>
    <message>
      <source>When {name} played: {points}.</source>
      <translation>Rezultat koji šalje {name}: {points}.</translation>
    </message>
    <message>
      <source>Where are the cards?</source>
      <translation>Gdje su karte?</translation>
    </message>
    <message>
      <source>Which card?</source>
      <translation>Koju kartu igraš?</translation>
    </message>
    <message>
      <source>Which is better, {first} or {second}?</source>
      <translation>Što je bolje: {first} ili {second}?</translation>
    </message>
    <message>
      <source>Which is your highest cup that still loses?</source>
      <translation>Koja je tvoja najviša kupa koja još gubi?</translation>
    </message>
    <message>
      <source>Which of your cards could somebody force you to win a trick with?</source>
      <translation>Kojom te kartom netko može natjerati da uzmeš ruku?</translation>
    </message>
    <message>
      <source>Which small cards you cannot afford to throw.</source>
      <translation>Koje male karte ne smiješ odbaciti.</translation>
    </message>
    <message>
      <source>Which suit brings the ace nearer to the table, at no risk to you?</source>
      <translation>Koja boja približava asa stolu, bez opasnosti za tebe?</translation>
    </message>
    <message>
      <source>Which suit, which card, and what to say.</source>
      <translation>Koja boja, koja karta i što reći.</translation>
    </message>
    <message>
      <source>Which sword would you rather hold on the next round, when somebody may have none?</source>
      <translation>Koju je špadu bolje imati u sljedećem krugu, kad ih netko možda više nema?</translation>
    </message>
    <message>
      <source>While one player has every point, keep a winner. Take one third, then give that player all the rest. With a hand of top cards, try for the sola yourself.</source>
      <translation>Dok su svi punti kod jednog igrača, čuvaj jaku kartu. Uzmi jednu belu, pa tom igraču prepusti sve ostalo. Kad imaš same jake karte, pokušaj ti napraviti solu.</translation>
    </message>
    <message>
      <source>Who holds the batons that are left?</source>
      <translation>Kod koga su preostali baštoni?</translation>
    </message>
    <message>
      <source>Who led first with it, unless it is in a hand that you give</source>
      <translation>Tko je s njom prvi otvorio, osim ako je među kartama koje navedeš</translation>
    </message>
    <message>
      <source>Who wins the match if it ends with this deal?</source>
      <translation>Tko dobiva partiju ako završi ovim dijeljenjem?</translation>
    </message>
    <message>
      <source>Whoever holds that card is the caller’s partner, wherever they sit. Nobody else knows who it is until the card is played.</source>
      <translation>Tko ima tu kartu, zvačev je partner, gdje god sjedio. Nitko drugi ne zna tko je to dok se karta ne odigra.</translation>
    </message>
    <message>
      <source>Whoever holds the 4 of coins</source>
      <translation>Tko ima četvorku dinara</translation>
    </message>
    <message>
      <source>Whoever leads to a trick may say one word with the card. Everybody hears it.</source>
      <translation>Tko otvara ruku, smije uz kartu reći jednu riječ. Čuju je svi.</translation>
    </message>
    <message>
      <source>Whoever reaches {target} is out.</source>
      <translation>Tko dođe do {target}, ispada.</translation>
    </message>
    <message>
      <source>Whoever takes every point simply scores them all.</source>
      <translation>Tko uzme sve punte, jednostavno ih sve piše.</translation>
    </message>
    <message>
      <source>Whole deal</source>
      <translation>Cijelo dijeljenje</translation>
    </message>
    <message>
      <source>Whole points</source>
      <translation>Cijeli punti</translation>
    </message>
    <message>
      <source>Whose hand</source>
      <translation>Čije karte</translation>
    </message>
    <message>
      <source>Why This Card?</source>
      <translation>Zašto ova karta?</translation>
    </message>
    <message>
      <source>Win cheaply</source>
      <translation>Uzmi što jeftinije</translation>
    </message>
    <message>
      <source>Win with your most dangerous coin.</source>
      <translation>Uzmi ruku najopasnijim dinarom.</translation>
    </message>
    <message>
      <source>Wine-red felt</source>
      <translation>Bordo čoha</translation>
    </message>
    <message>
      <source>With 6 points, the bidder wins the bid’s worth from each opponent. With fewer, the bidder pays it to each. It is doubled if one side takes all twelve tricks (cappotto), and tripled if the losers take a trick but less than one point (stramazzo).</source>
      <translation>Sa 6 punata izvođač od svakog protivnika dobiva vrijednost ponude. S manje je svakome plaća. Vrijednost se udvostručuje ako jedna strana uzme svih dvanaest ruku (kapot), a utrostručuje ako poraženi uzmu ruku, ali manje od punta (stramazzo).</translation>
    </message>
    <message>
      <source>With a fixed number of deals nobody goes out, and the lowest total wins. Equal lowest totals share the win.</source>
      <translation>Kad je broj dijeljenja zadan, nitko ne ispada i pobjeđuje najmanji zbroj. Igrači s jednakim najmanjim zbrojem dijele pobjedu.</translation>
    </message>
    <message>
      <source>With a fixed number of deals the target plays no part, and the highest total wins. If the leaders are level, another deal is played.</source>
      <translation>Kad je broj dijeljenja zadan, cilj nije važan i pobjeđuje najveći zbroj. Ako su vodeći izjednačeni, igra se još jedno dijeljenje.</translation>
    </message>
    <message>
      <source>With a hand of top cards, go for the sola. When a rival tries, keep one winner and take one third. You are ready for a real match!</source>
      <translation>Kad imaš same jake karte, idi na solu. Kad to pokuša protivnik, sačuvaj jednu jaku kartu i uzmi jednu belu. Vrijeme je za pravu partiju!</translation>
    </message>
    <message>
      <source>With a high enough total, the maker sees both results and picks one.</source>
      <translation>Uz dovoljno velik zbroj igrač vidi oba ishoda i bira jedan.</translation>
    </message>
    <message>
      <source>With a high enough total, the points always come off it. Otherwise they go to the others.</source>
      <translation>Uz dovoljno velik zbroj punti se uvijek oduzimaju od njega. Inače idu ostalima.</translation>
    </message>
    <message>
      <source>With a partner</source>
      <translation>S partnerom</translation>
    </message>
    <message>
      <source>With all cards open, perfect play from your first card scores {points}.</source>
      <translation>S otvorenim kartama savršena igra od tvoje prve karte donosi {points}.</translation>
    </message>
    <message numerus="yes">
      <source>With all cards open, {card} makes {n} points more.</source>
      <extracomment>With all cards open, {card} makes {n} point more.</extracomment>
      <translation>
        <numerusform>S otvorenim kartama {card} donosi {n} punat više.</numerusform>
        <numerusform>S otvorenim kartama {card} donosi {n} punta više.</numerusform>
        <numerusform>S otvorenim kartama {card} donosi {n} punata više.</numerusform>
      </translation>
    </message>
    <message>
      <source>With the 2 and the ace, lead {best} to draw out the 3. Your ace is then good.</source>
      <translation>S dujom i asom otvori {best:ins} da izmamiš tricu. Tada ti as nosi.</translation>
    </message>
    <message>
      <source>With the 3 and the 2, lead {best}: it is sure to win, and partner can put the ace on it.</source>
      <translation>S tricom i dujom otvori {best:ins}: sigurno nosi, a partner na nju može staviti asa.</translation>
    </message>
    <message>
      <source>With the 3 and the ace of {suit}, let another player lead them: you may catch the 2. Lead {best}.</source>
      <translation>S tricom i asom {suit:gen} pusti da tu boju otvori netko drugi: možeš uhvatiti duju. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>With the 3 and the ace of {suit}, wait for the 2 before you spend either. Lead {best}.</source>
      <translation>S tricom i asom {suit:gen} pričekaj duju prije nego ih potrošiš. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>With the 3 and the ace, lead {best} to draw out the 2. Both your honours are then good.</source>
      <translation>S tricom i asom otvori {best:ins} da izmamiš duju. Tada ti obje velike karte nose.</translation>
    </message>
    <message>
      <source>With the mouse</source>
      <translation>Mišem</translation>
    </message>
    <message>
      <source>With the sola</source>
      <translation>Sa solom</translation>
    </message>
    <message>
      <source>With two players, each has ten cards and the other twenty lie face down as the stock. The cards and their values are as usual, but there is no partner to signal to.</source>
      <translation>U dvoje svatko ima deset karata, a ostalih dvadeset leži poklopljeno kao talon. Karte i vrijednosti iste su kao inače, ali nema partnera kojem bi se davali znakovi.</translation>
    </message>
    <message>
      <source>With your cards, every regular made {points}.</source>
      <translation>S tvojim kartama svi su članovi skupili po {points}.</translation>
    </message>
    <message>
      <source>With your cards, the regulars made {least} to {most}.</source>
      <translation>S tvojim kartama članovi su skupili od {least} do {most}.</translation>
    </message>
    <message>
      <source>With your {suit} and your honours, this hand should make {best}. {other} undersells it.</source>
      <translation>Uz tvoje {suit:acc} i velike karte {best} bi trebao proći. {other} je premalo.</translation>
    </message>
    <message>
      <source>With {best} the sola is made {after_best}; with {other}, {after_other}.</source>
      <translation>Uz {best:acc} sola uspijeva {after_best}, a uz {other:acc} {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you take {thing} {after_best}; with {other}, {after_other}.</source>
      <translation>Uz {best:acc} uzimaš {thing:acc} {after_best}, a uz {other:acc} {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you win the deal {after_best}; with {other}, {after_other}.</source>
      <translation>Uz {best:acc} dobivaš dijeljenje {after_best}, a uz {other:acc} {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you win the match {after_best}; with {other}, {after_other}.</source>
      <translation>Uz {best:acc} dobivaš partiju {after_best}, a uz {other:acc} {after_other}.</translation>
    </message>
    <message>
      <source>With {best} your side takes {thing} {after_best}; with {other}, {after_other}.</source>
      <translation>Uz {best:acc} tvoj par uzima {thing:acc} {after_best}, a uz {other:acc} {after_other}.</translation>
    </message>
    <message>
      <source>With {partner}, against {opponents}</source>
      <translation>S tobom igra {partner}, a protiv vas {opponents}</translation>
    </message>
    <message>
      <source>Without signals</source>
      <translation>Bez znakova</translation>
    </message>
    <message>
      <source>Without their ace, 2 or 3, lead batons to force out the ace. With the 2 or 3, discard them while the ace is still out.</source>
      <translation>Ako u baštonima nemaš ni asa, ni duju, ni tricu, otvaraj ih da istjeraš asa. Imaš li duju ili tricu, odbaci ih dok je as još u igri.</translation>
    </message>
    <message>
      <source>Won</source>
      <comment>a match</comment>
      <translation>Pobjeda</translation>
    </message>
    <message>
      <source>Won</source>
      <comment>share of matches</comment>
      <translation>Dobiveno</translation>
    </message>
    <message>
      <source>Words for the signals</source>
      <translation>Riječi za znakove</translation>
    </message>
    <message>
      <source>Work on the long suit first, and keep your high cards while you do.</source>
      <translation>Najprije radi na dugoj boji, a visoke karte dotad čuvaj.</translation>
    </message>
    <message>
      <source>Work on your long {suit}: {best} draws out a higher card, and you keep {card} in control.</source>
      <translation>Radi na svojoj dugoj boji {suit:gen}: {best} izvlači jaču kartu, a {card} ti čuva nadzor.</translation>
    </message>
    <message>
      <source>Work on your {suit}: lead {best} to drive out the higher cards, and the rest can become good.</source>
      <translation>Radi na {suit:dat}: otvori {best:ins} da istjeraš više karte, pa ostale mogu početi nositi.</translation>
    </message>
    <message>
      <source>Working</source>
      <translation>Rad u tijeku</translation>
    </message>
    <message>
      <source>Working out your rating…</source>
      <translation>Računa se tvoj rejting…</translation>
    </message>
    <message>
      <source>Works out where the cards lie, and seldom lets up.</source>
      <translation>Dokuči gdje je koja karta i rijetko popušta.</translation>
    </message>
    <message>
      <source>Worse</source>
      <comment>a card</comment>
      <translation>Lošija</translation>
    </message>
    <message>
      <source>Worth 1. Call any card that you lack, and its holder hands it over. Show the monte and take it. Give that player any card in return, face up, and discard four. If the card called was in the monte, you give nothing and may not call again.</source>
      <translation>Vrijedi 1. Zoveš bilo koju kartu koju nemaš, a tko je ima, daje ti je. Pokažeš monte i uzmeš ga. Tom igraču zauzvrat daješ bilo koju kartu, otkrivenu, i odbacuješ četiri. Ako je zvana karta bila u monteu, ne daješ ništa i ne smiješ zvati ponovno.</translation>
    </message>
    <message>
      <source>Worth 2. Show the monte, take it and discard four.</source>
      <translation>Vrijedi 2. Pokažeš monte, uzmeš ga i odbaciš četiri karte.</translation>
    </message>
    <message>
      <source>Worth 4. Nobody sees the monte, and you lead.</source>
      <translation>Vrijedi 4. Monte nitko ne vidi, a otvaraš ti.</translation>
    </message>
    <message>
      <source>Would rather talk than count, and mostly does.</source>
      <translation>Radije priča nego broji, i to se vidi.</translation>
    </message>
    <message>
      <source>Wrong</source>
      <comment>a count</comment>
      <translation>Krivo</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Da</translation>
    </message>
    <message>
      <source>Yes, teach me</source>
      <translation>Da, nauči me</translation>
    </message>
    <message>
      <source>Yes…</source>
      <translation>Da…</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Ti</translation>
    </message>
    <message>
      <source>You</source>
      <comment>a page</comment>
      <translation>Ti</translation>
    </message>
    <message>
      <source>You and a partner try to take the fewest points.</source>
      <translation>Ti i partner nastojite uzeti što manje punata.</translation>
    </message>
    <message>
      <source>You and your partner take tricks against two opponents. There are no trumps: the 3 is the strongest card, and aces count most. A word as you lead tells your partner what you hold.</source>
      <translation>Ti i partner nosite ruke protiv dvoje protivnika. Aduta nema: trica je najjača karta, a asevi najviše vrijede. Jednom riječju pri otvaranju kažeš partneru što imaš.</translation>
    </message>
    <message>
      <source>You and {partner} win the deal</source>
      <translation>Ti i {partner} dobivate dijeljenje</translation>
    </message>
    <message>
      <source>You and {partner} win the match</source>
      <translation>Ti i {partner} dobivate partiju</translation>
    </message>
    <message>
      <source>You are ahead of all ten regulars.</source>
      <translation>Nadmašuješ svih deset članova.</translation>
    </message>
    <message>
      <source>You are ahead of none of the regulars.</source>
      <translation>Ne nadmašuješ nijednog člana.</translation>
    </message>
    <message>
      <source>You are ahead of {count} of the ten regulars.</source>
      <translation>Nadmašuješ {count} od deset članova.</translation>
    </message>
    <message>
      <source>You are last, and either of your coins takes the trick.</source>
      <translation>Igraš na kraju, a ruku uzimaš bilo kojim svojim dinarom.</translation>
    </message>
    <message>
      <source>You are last, and only the ace and the 2 of cups are still out. So is the ace of batons.</source>
      <translation>Igraš na kraju, a od kupa su u igri još samo as i duja. U igri je i as baštona.</translation>
    </message>
    <message>
      <source>You are last, and the opponents’ 7 is winning.</source>
      <translation>Igraš na kraju, a zasad uzima protivnička sedmica.</translation>
    </message>
    <message>
      <source>You are not in the lead, so the match should last. Choose {best}.</source>
      <translation>Ne vodiš, pa ti odgovara da partija potraje. Odaberi {best}.</translation>
    </message>
    <message>
      <source>You are on lead, and the 4 of batons is a sure exit. Cups have not been played yet, so everybody can probably follow.</source>
      <translation>Ti otvaraš, a četvorka baštona siguran je izlaz. Kupe se još nisu igrale, pa će vjerojatno svi moći odgovoriti.</translation>
    </message>
    <message>
      <source>You are on lead, and want to lose it. See what is still out in each suit.</source>
      <translation>Ti otvaraš i želiš se toga riješiti. Pogledaj što je u kojoj boji još u igri.</translation>
    </message>
    <message>
      <source>You are on lead, with high cups and swords that will win tricks later. The ace of batons is out.</source>
      <translation>Ti otvaraš, s visokim kupama i špadama koje će poslije uzimati. As baštona je u igri.</translation>
    </message>
    <message>
      <source>You are on lead, with six coins and one sure winner.</source>
      <translation>Ti otvaraš, sa šest dinara i jednom sigurnom kartom.</translation>
    </message>
    <message>
      <source>You are on lead. Only the 3 stands between you and a run of cups.</source>
      <translation>Ti otvaraš. Samo te trica dijeli od niza kupa.</translation>
    </message>
    <message>
      <source>You are out of cups, and want coins led: you have the 3 and the 2. On your partner’s tricks, you ask by throwing a low card and then a higher one.</source>
      <translation>Nemaš više kupa, a želiš da partner otvori dinare: imaš tricu i duju. Na partnerovim rukama boju tražiš tako da odbaciš malu kartu, pa veću.</translation>
    </message>
    <message>
      <source>You are with {name}, against {names}.</source>
      <translation>S tobom je {name}, a protiv vas su {names}.</translation>
    </message>
    <message>
      <source>You ask for new cards.</source>
      <translation>Tražiš nove karte.</translation>
    </message>
    <message>
      <source>You began with five coins, and two rounds have gone. What is left?</source>
      <translation>Na početku je kod tebe bilo pet dinara, a prošla su dva kruga. Što je ostalo?</translation>
    </message>
    <message>
      <source>You began with six coins. How many are still out, and how high are they?</source>
      <translation>Na početku je kod tebe bilo šest dinara. Koliko ih je još u igri i koliko su jaki?</translation>
    </message>
    <message numerus="yes">
      <source>You bid “{bid}”, for {n} points from each.</source>
      <extracomment>You bid “{bid}”, for {n} point from each.</extracomment>
      <translation>
        <numerusform>Licitiraš „{bid}”, za {n} punat od svakoga.</numerusform>
        <numerusform>Licitiraš „{bid}”, za {n} punta od svakoga.</numerusform>
        <numerusform>Licitiraš „{bid}”, za {n} punata od svakoga.</numerusform>
      </translation>
    </message>
    <message>
      <source>You call {card}.</source>
      <translation>Zoveš {card:acc}.</translation>
    </message>
    <message>
      <source>You can discard again. But first look at which batons are still out.</source>
      <translation>Opet možeš odbaciti. No prvo pogledaj koji su baštoni još u igri.</translation>
    </message>
    <message>
      <source>You can play on. To report the fault, send the match record and this log:</source>
      <translation>Možeš igrati dalje. Za prijavu kvara pošalji zapis partije i ovaj dnevnik:</translation>
    </message>
    <message>
      <source>You can see that the ace is not in this trick. One point is a small price for being rid of the 3.</source>
      <translation>Vidiš da u ovoj ruci nema asa. Jedan je punat mala cijena da se riješiš trice.</translation>
    </message>
    <message>
      <source>You can win only one of the two tricks. Which is worth more?</source>
      <translation>Možeš uzeti samo jednu od dvije ruke. Koja vrijedi više?</translation>
    </message>
    <message>
      <source>You can win this trick and still keep your best sword.</source>
      <translation>Možeš uzeti ovu ruku, a ipak sačuvati najjaču špadu.</translation>
    </message>
    <message>
      <source>You cannot have played {card}: {cause}.</source>
      <translation>Ne možeš igrati {card:acc}: {cause}.</translation>
    </message>
    <message>
      <source>You cannot win this trick, so make it cheap.</source>
      <translation>Ovu ruku ne možeš uzeti, pa neka bude jeftina.</translation>
    </message>
    <message>
      <source>You caught an ace as well! These cards are worth 1⅔, and the last trick adds 1. Time to count.</source>
      <translation>Pao je i as! Ove karte vrijede 1⅔, a ultima dodaje 1. Vrijeme je za brojenje.</translation>
    </message>
    <message>
      <source>You chose {choice}. Can you find something better? Try it on the table.</source>
      <translation>Tvoj izbor: {choice}. Možeš li naći bolje? Pokušaj na stolu.</translation>
    </message>
    <message>
      <source>You chose {words}.</source>
      <translation>Biraš {words}.</translation>
    </message>
    <message>
      <source>You could duck with the 4, but your king would then be the best cup. Only the 6 is still out. So you win cheaply now, and lead the 4 into it.</source>
      <translation>Možeš ispod četvorkom, ali bi ti onda kralj bio najjača kupa. U igri je još samo šestica. Zato sada jeftino uzimaš i otvaraš četvorkom.</translation>
    </message>
    <message>
      <source>You could take this king with the 3 of swords. But the ace is still out, and would then have only the 2 to fear. So the 7 goes.</source>
      <translation>Ovog kralja možeš uzeti tricom špada. No as je još u igri i onda bi se bojao samo duje. Zato ide sedmica.</translation>
    </message>
    <message numerus="yes">
      <source>You declare {accuso}, for {n} points.</source>
      <extracomment>You declare {accuso}, for {n} point.</extracomment>
      <translation>
        <numerusform>Akužavaš {accuso:acc}, za {n} punat.</numerusform>
        <numerusform>Akužavaš {accuso:acc}, za {n} punta.</numerusform>
        <numerusform>Akužavaš {accuso:acc}, za {n} punata.</numerusform>
      </translation>
    </message>
    <message>
      <source>You did better than {name}.</source>
      <translation>Imaš bolji rezultat nego {name}.</translation>
    </message>
    <message>
      <source>You did just as well as {name}.</source>
      <translation>Imaš isti rezultat kao {name}.</translation>
    </message>
    <message>
      <source>You discard {card}.</source>
      <translation>Odbacuješ {card:acc}.</translation>
    </message>
    <message>
      <source>You draw {card}.</source>
      <translation>Peškaš {card:acc}.</translation>
    </message>
    <message>
      <source>You get these right</source>
      <translation>Ovo ti ide</translation>
    </message>
    <message>
      <source>You give up a third, and keep the only card that can catch a whole point.</source>
      <translation>Puštaš belu, a čuvaš jedinu kartu koja može uhvatiti cijeli punat.</translation>
    </message>
    <message>
      <source>You had no choice to make.</source>
      <translation>Nije bilo ničega za birati.</translation>
    </message>
    <message>
      <source>You had the highest total, and now you have the lowest. Next, see a sola from the other side, in a new deal.</source>
      <translation>Tvoj je zbroj bio najveći, a sada je najmanji. U novom dijeljenju pogledaj solu s druge strane.</translation>
    </message>
    <message>
      <source>You hand {card} to {taker}.</source>
      <translation>{taker} od tebe dobiva {card:acc}.</translation>
    </message>
    <message>
      <source>You have a weaker one. The weakest card of every suit is the 4.</source>
      <translation>Imaš i slabiju. U svakoj je boji najslabija četvorka.</translation>
    </message>
    <message>
      <source>You have done them all</source>
      <translation>Sve su završene</translation>
    </message>
    <message>
      <source>You have drawn the 3 of swords, and you know who has the ace: keep the 3 for it. Your opponent has drawn the 2 of cups, so one of your own aces is in danger.</source>
      <translation>Došla ti je trica špada, a znaš kod koga je as: čuvaj je za njega. Protivniku je došla duja kupa, pa je jedan od tvojih aseva u opasnosti.</translation>
    </message>
    <message>
      <source>You have finished every lesson</source>
      <translation>Sve su lekcije gotove</translation>
    </message>
    <message>
      <source>You have five coins with the 2, and would like to find the 3. Busso, “I knock”, asks your partner to play their best card of the suit and then lead it back. Always knock when you open four or more cards with the 3 or the 2: silence would deny them.</source>
      <translation>Imaš pet dinara s dujom i želiš naći tricu. „Tučem” (talijanski busso) traži od partnera da odigra svoju najjaču kartu te boje i zatim vrati boju. Uvijek tuci kad otvaraš boju od četiri ili više karata s tricom ili dujom: šutnja bi značila da ih nemaš.</translation>
    </message>
    <message>
      <source>You have little in that suit. Look at your cups: only their 3 can beat your 2.</source>
      <translation>U toj boji nemaš mnogo. Pogledaj kupe: od tvoje duje jača je samo trica.</translation>
    </message>
    <message>
      <source>You have no cups, and three aces to choose from.</source>
      <translation>Nemaš kupa, a možeš birati između tri asa.</translation>
    </message>
    <message>
      <source>You have no cups, and two blanks that you could throw. Look at what is still out in each suit.</source>
      <translation>Nemaš kupa, a imaš dvije lišine koje možeš odbaciti. Pogledaj što je u kojoj boji još u igri.</translation>
    </message>
    <message>
      <source>You have no swords left. Whenever they are led from now on, the ace of batons can go.</source>
      <translation>Više nemaš špada. Kad god ih odsad netko otvori, as baštona može otići.</translation>
    </message>
    <message>
      <source>You have no swords, and an opponent’s ace is winning. Think ahead: the last trick of a deal earns one extra point.</source>
      <translation>Nemaš špada, a ruku nosi protivnikov as. Misli unaprijed: zadnja ruka u dijeljenju, ultima, donosi još jedan punat.</translation>
    </message>
    <message>
      <source>You have no swords, and must discard. The 3 of cups has been played, but the 2 has not.</source>
      <translation>Nemaš špada i moraš odbaciti. Trica kupa je izašla, ali duja nije.</translation>
    </message>
    <message>
      <source>You have no swords, and the 6 of batons looks idle. But the 3 and the 2 of batons are both out, so your ace needs the knight and the 6. The 7 of cups is easier to spare.</source>
      <translation>Nemaš špada, a šestica baštona izgleda suvišna. No trica i duja baštona još su u igri, pa tvom asu trebaju i konj i šestica. Bez sedmice kupa lakše je.</translation>
    </message>
    <message>
      <source>You have no swords, so you may throw anything. The ace of batons is out.</source>
      <translation>Nemaš špada, pa možeš baciti što hoćeš. As baštona je u igri.</translation>
    </message>
    <message>
      <source>You have no {suit}: play any card</source>
      <translation>Nemaš {suit:gen}: igraj bilo koju kartu</translation>
    </message>
    <message>
      <source>You have nothing sure to lead. But your partner’s first discard was a baton, so you leave batons alone and try coins.</source>
      <translation>Nemaš sigurno otvaranje. No partner je prvo odbacio bašton, pa baštone puštaš na miru i pokušavaš dinare.</translation>
    </message>
    <message>
      <source>You have run out of batons. Your partner threw two cards on them.</source>
      <translation>Baštona više nemaš. Partner je na njih odbacio dvije karte.</translation>
    </message>
    <message numerus="yes">
      <source>You have solved {n} puzzles.</source>
      <extracomment>You have solved {n} puzzle.</extracomment>
      <translation>
        <numerusform>Riješen je {n} zadatak.</numerusform>
        <numerusform>Riješena su {n} zadatka.</numerusform>
        <numerusform>Riješeno je {n} zadataka.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have something far worse. One of your cards is worth 11 points.</source>
      <translation>Imaš nešto puno gore. Jedna tvoja karta vrijedi 11 punata.</translation>
    </message>
    <message>
      <source>You have taken every point so far, the ace of batons included. Only two coins are still out.</source>
      <translation>Svi su dosadašnji punti kod tebe, pa i as baštona. U igri su još samo dva dinara.</translation>
    </message>
    <message>
      <source>You have the ace of that suit, but not its 2 and 3. Look at your cups.</source>
      <translation>U toj boji imaš asa, ali ne i duju i tricu. Pogledaj svoje kupe.</translation>
    </message>
    <message>
      <source>You have won all seven tricks so far, and need the last three. Take care: somebody still holds the 2 of batons.</source>
      <translation>Svih je sedam dosadašnjih ruku tvojih, a trebaju ti još zadnje tri. Oprez: netko još drži duju baštona.</translation>
    </message>
    <message>
      <source>You hold sixteen cards, so four must go face down as the new monte. It belongs to whoever takes the last trick, so points in it are not yet lost.</source>
      <translation>Držiš šesnaest karata, pa četiri moraš odložiti pokrivene kao novi monte. On pripada onome tko uzme ultimu, pa punti u njemu još nisu izgubljeni.</translation>
    </message>
    <message>
      <source>You hold that card, and nobody else knows it.</source>
      <translation>Ta je karta kod tebe, a to nitko drugi ne zna.</translation>
    </message>
    <message>
      <source>You hold the ace of batons, and need somewhere to throw it. You have just one coin, so you lead it while everybody can still follow.</source>
      <translation>Imaš asa baštona i treba ti mjesto gdje ćeš ga baciti. Dinar imaš samo jedan, pa njime otvaraš dok još svi mogu odgovoriti.</translation>
    </message>
    <message>
      <source>You keep your hand.</source>
      <translation>Zadržavaš svoje karte.</translation>
    </message>
    <message>
      <source>You know this one now, so it will not come back.</source>
      <translation>Ovo sada znaš, pa se više neće vraćati.</translation>
    </message>
    <message numerus="yes">
      <source>You lead by {n} games to {fewer}.</source>
      <extracomment>You lead by {n} game to {fewer}.</extracomment>
      <translation>
        <numerusform>U partijama vodiš {n}:{fewer}.</numerusform>
        <numerusform>U partijama vodiš {n}:{fewer}.</numerusform>
        <numerusform>U partijama vodiš {n}:{fewer}.</numerusform>
      </translation>
    </message>
    <message>
      <source>You lead. Begin with your longest suit: four coins, with the 2. That is a suit to knock in.</source>
      <translation>Ti otvaraš. Kreni najdužom bojom: četiri dinara s dujom. U takvoj se boji tuče.</translation>
    </message>
    <message>
      <source>You led {card} and said nothing.</source>
      <translation>Otvaraš {card:ins} bez riječi.</translation>
    </message>
    <message>
      <source>You led {card} and said “{signal}”.</source>
      <translation>Otvaraš {card:ins} i kažeš „{signal}”.</translation>
    </message>
    <message>
      <source>You lose the trick, but you have uncovered the ace of coins. It waits on the packet until your next turn.</source>
      <translation>Gubiš ruku, ali otkriven je as dinara. Čeka na hrpici dok opet ne dođeš na red.</translation>
    </message>
    <message>
      <source>You lost your “{bid}”.</source>
      <translation>Gubiš svoj „{bid}”.</translation>
    </message>
    <message>
      <source>You made your “{bid}”.</source>
      <translation>Dobivaš svoj „{bid}”.</translation>
    </message>
    <message>
      <source>You may lead any card you like. You hold two swords: which is the stronger?</source>
      <translation>Možeš otvoriti kojom god kartom želiš. Imaš dvije špade: koja je jača?</translation>
    </message>
    <message>
      <source>You may play from your hand or from the top of a packet. Playing a top frees the card beneath it.</source>
      <translation>Smiješ igrati kartu koju držiš ili onu s vrha hrpice. Kad odigraš gornju, oslobađaš kartu ispod nje.</translation>
    </message>
    <message>
      <source>You must beat {name} to stay in the tournament.</source>
      <translation>Čeka te {name}, a za ostanak na turniru moraš pobijediti.</translation>
    </message>
    <message>
      <source>You must discard. All your batons are good, for nobody else has any.</source>
      <translation>Moraš odbaciti. Svi su ti baštoni sigurni, jer ih nitko drugi nema.</translation>
    </message>
    <message>
      <source>You must follow suit throughout, even while there is a stock. There are twenty tricks, and no signals.</source>
      <translation>Na boju se mora odgovarati cijelo vrijeme, i dok ima talona. Igra se dvadeset ruku, bez znakova.</translation>
    </message>
    <message>
      <source>You must follow suit, but you never have to win. Your partner’s ace is the best coin so far, and you play last.</source>
      <translation>Na boju moraš odgovoriti, ali ruku nikad ne moraš uzeti. Partnerov je as zasad najjači dinar, a ti igraš na kraju.</translation>
    </message>
    <message>
      <source>You must follow suit: play {suit}</source>
      <translation>Moraš odgovoriti na boju: igraj {suit:acc}</translation>
    </message>
    <message>
      <source>You must lose one cup sooner or later. How will you get the lead back afterwards?</source>
      <translation>Jednu kupu moraš izgubiti prije ili poslije. Kako ćeš nakon toga opet doći do otvaranja?</translation>
    </message>
    <message>
      <source>You must take this trick anyway, so spend {best} on it. Keep {other} to lose one later.</source>
      <translation>Ovu ruku ionako moraš uzeti, pa na nju potroši {best:acc}. Čuvaj {other:acc} da poslije jednu izgubiš.</translation>
    </message>
    <message>
      <source>You open again, and this time your long suit has no honour.</source>
      <translation>Opet otvaraš, ali ovaj put u dugoj boji nemaš veliku kartu.</translation>
    </message>
    <message>
      <source>You open the deal, and you hold the ace of batons.</source>
      <translation>Ti otvaraš dijeljenje, a imaš asa baštona.</translation>
    </message>
    <message>
      <source>You open the deal.</source>
      <translation>Ti otvaraš dijeljenje.</translation>
    </message>
    <message>
      <source>You open with six swords, headed by the 3 and the 2.</source>
      <translation>Otvaraš sa šest špada, među kojima su trica i duja.</translation>
    </message>
    <message>
      <source>You pass.</source>
      <translation>Kažeš „dalje”.</translation>
    </message>
    <message>
      <source>You pay for a cheap trick, and keep the 5 as a sure exit. The 3 would have won the next round, when others can discard.</source>
      <translation>Plaćaš jeftinu ruku, a peticu čuvaš kao siguran izlaz. Trica bi uzela sljedeći krug, kad drugi mogu odbacivati.</translation>
    </message>
    <message>
      <source>You pay one point instead of 21, and every point that your rival has taken now counts.</source>
      <translation>Plaćaš jedan punat umjesto 21, a svi se protivnikovi punti sada pišu.</translation>
    </message>
    <message>
      <source>You pay one point, and can see that it is only one. A bare 2 could win a later round, with the ace of batons thrown on it.</source>
      <translation>Plaćaš jedan punat i vidiš da je samo jedan. Gola duja mogla bi uzeti kasniji krug, s asom baštona bačenim na nju.</translation>
    </message>
    <message>
      <source>You pick packet {number}.</source>
      <translation>Biraš hrpicu {number}.</translation>
    </message>
    <message>
      <source>You play last and the trick is cheap. Spend {best} on it, and keep {other} to duck later.</source>
      <translation>Igraš nakon svih, a ruka je jeftina. Potroši na nju {best:acc}, a {other:acc} čuvaj da se kasnije podvučeš.</translation>
    </message>
    <message>
      <source>You play last, and each of your coins beats the 6. When you must win anyway, use the card that would give you most trouble later.</source>
      <translation>Igraš na kraju, a svaki je tvoj dinar jači od šestice. Kad ruku ionako moraš uzeti, potroši kartu koja bi ti poslije najviše smetala.</translation>
    </message>
    <message>
      <source>You play last, so spend {best} safely. Keep {other}, which can stay under the ace.</source>
      <translation>Igraš na kraju, pa bez opasnosti potroši {best:acc}. Čuvaj {other:acc}: ta karta ostaje ispod asa.</translation>
    </message>
    <message>
      <source>You play last, so the ace cannot fall on {best} now. Spend it: kept, it may capture the ace.</source>
      <translation>Igraš nakon svih, pa as sad ne može pasti na {best:acc}. Potroši je: kasnije može uzeti asa.</translation>
    </message>
    <message>
      <source>You play last, so {best} is safe now. Bring it home: kept, it may be lost.</source>
      <translation>Igraš nakon svih, pa je {best} sad siguran. Spasi ga: zadržiš li ga, možeš ga izgubiti.</translation>
    </message>
    <message>
      <source>You play {card} and say “{signal}”.</source>
      <translation>Igraš {card:acc} i kažeš „{signal}”.</translation>
    </message>
    <message>
      <source>You play {card}.</source>
      <translation>Igraš {card:acc}.</translation>
    </message>
    <message>
      <source>You played {card}.</source>
      <translation>Igraš {card:acc}.</translation>
    </message>
    <message>
      <source>You pluck {card}.</source>
      <translation>Čupaš {card:acc}.</translation>
    </message>
    <message>
      <source>You say “{words}”.</source>
      <translation>Kažeš „{words}”.</translation>
    </message>
    <message>
      <source>You score for the cards in the tricks that your side takes. An ace is worth one point. Each 3, 2 and court card is worth a third of a point.</source>
      <translation>Punte donose karte u rukama koje uzme tvoj par. As vrijedi jedan punat. Svaka trica, duja i figura vrijedi jednu belu, to jest trećinu punta.</translation>
    </message>
    <message numerus="yes">
      <source>You score {n} points</source>
      <extracomment>You score {n} point</extracomment>
      <translation>
        <numerusform>Pišeš {n} punat</numerusform>
        <numerusform>Pišeš {n} punta</numerusform>
        <numerusform>Pišeš {n} punata</numerusform>
      </translation>
    </message>
    <message>
      <source>You scored {points}.</source>
      <translation>Pišeš {points}.</translation>
    </message>
    <message>
      <source>You share the win with {names}</source>
      <translation>Pobjedu dijelite ti i {names}</translation>
    </message>
    <message>
      <source>You sit on the dealer’s right, so you lead. Begin with your longest suit, and draw the opponents’ cups until your low ones win too.</source>
      <translation>Sjediš zdesna djelitelju, pa otvaraš. Počni najdužom bojom i izvlači protivnicima kupe dok i tvoje male ne počnu nositi.</translation>
    </message>
    <message>
      <source>You take the trick.</source>
      <translation>Uzimaš ruku.</translation>
    </message>
    <message>
      <source>You took every point. Choose how it is scored.</source>
      <translation>Svi su punti tvoji. Odaberi kako se pišu.</translation>
    </message>
    <message>
      <source>You took the fewest points</source>
      <translation>Imaš najmanje punata</translation>
    </message>
    <message>
      <source>You took the most points</source>
      <translation>Imaš najviše punata</translation>
    </message>
    <message numerus="yes">
      <source>You trail by {n} games to {fewer}.</source>
      <extracomment>You trail by {n} game to {fewer}.</extracomment>
      <translation>
        <numerusform>U partijama gubiš {fewer}:{n}.</numerusform>
        <numerusform>U partijama gubiš {fewer}:{n}.</numerusform>
        <numerusform>U partijama gubiš {fewer}:{n}.</numerusform>
      </translation>
    </message>
    <message>
      <source>You turn up {card}.</source>
      <translation>Okrećeš {card:acc}.</translation>
    </message>
    <message>
      <source>You went wrong here once. Find a better card.</source>
      <translation>Ovdje ti se jednom potkrala greška. Nađi bolju kartu.</translation>
    </message>
    <message>
      <source>You were dealt less than a point. Keep the hand, or ask for new cards?</source>
      <translation>Imaš manje od punta. Zadržavaš karte ili tražiš nove?</translation>
    </message>
    <message>
      <source>You were dealt less than one point.</source>
      <translation>U kartama imaš manje od jednog punta.</translation>
    </message>
    <message>
      <source>You were dealt three aces too, for 3 more. One card may serve twice, as your ace of cups does here.</source>
      <translation>Imaš i tri asa, što su još 3 punta. Ista karta može poslužiti dvaput, kao ovdje tvoj as kupa.</translation>
    </message>
    <message>
      <source>You were out of this deal.</source>
      <translation>Ovo se dijeljenje igralo bez tebe.</translation>
    </message>
    <message>
      <source>You were with {name}.</source>
      <translation>{name} i ti bili ste par.</translation>
    </message>
    <message>
      <source>You will probably take this trick anyway, so spend {best} on it. Keep {other} to lose one later.</source>
      <translation>Ovu ćeš ruku vjerojatno ionako uzeti, pa na nju potroši {best:acc}. Čuvaj {other:acc} da poslije jednu izgubiš.</translation>
    </message>
    <message>
      <source>You win the deal</source>
      <translation>Dobivaš dijeljenje</translation>
    </message>
    <message>
      <source>You win the deal by 8 points to 3. A match is a few such deals, until one side has 21. You are ready for one! If you are ever unsure of a card, ask for a hint.</source>
      <translation>Dobivate dijeljenje 8 prema 3. Partija je nekoliko ovakvih dijeljenja, dok jedan par ne dođe do 21. Vrijeme je za pravu! Ako ikad ne znaš koju kartu igrati, zatraži savjet.</translation>
    </message>
    <message>
      <source>You win the match</source>
      <translation>Partija je tvoja</translation>
    </message>
    <message>
      <source>Your 2 can take a trick, if it has a small card to give to the 3.</source>
      <translation>Tvoja duja može uzeti ruku ako ima malu kartu koju će dati trici.</translation>
    </message>
    <message>
      <source>Your 2 even beats the ace. Only the 3 of swords could have taken it.</source>
      <translation>Tvoja je duja jača čak i od asa. Mogla ju je uzeti samo trica špada.</translation>
    </message>
    <message>
      <source>Your 3 now would take only small cards, and make the rest of their suit good. Kept back, it still stands in the way of their long cups.</source>
      <translation>Trica bi sada uzela samo male karte i oslobodila im boju. Dok je u ruci, i dalje stoji na putu njihovim kupama.</translation>
    </message>
    <message>
      <source>Your ace wins. That was the first half of what your partner asked for.</source>
      <translation>Tvoj as nosi ruku. To je prva polovica onoga što je partner tražio.</translation>
    </message>
    <message>
      <source>Your batons are the king and the 7, and neither can take the ace. Leading one is safe, and strips a guard from whoever holds it.</source>
      <translation>Tvoji su baštoni kralj i sedmica, a nijedan ne može uzeti asa. Otvoriti njima je sigurno, a onome tko ga ima skida čuvara.</translation>
    </message>
    <message>
      <source>Your batons cannot take the ace. The sooner it is forced out, the less your high cards have to fear.</source>
      <translation>Tvoji baštoni ne mogu uzeti asa. Što se prije istjera, to se manje tvoje visoke karte imaju čega bojati.</translation>
    </message>
    <message>
      <source>Your batons win only if you lead them. How will you get the lead?</source>
      <translation>Baštoni uzimaju samo ako ih ti otvoriš. Kako ćeš doći do otvaranja?</translation>
    </message>
    <message>
      <source>Your card, which the coach questions</source>
      <translation>Tvoja karta, u koju trener sumnja</translation>
    </message>
    <message>
      <source>Your cards can take every point. Go for the sola with {best}: {other} may let it slip.</source>
      <translation>Tvoje karte mogu uzeti sve punte. Idi na solu {best:ins}: uz {other:acc} može ti pobjeći.</translation>
    </message>
    <message>
      <source>Your coin is a sure winner: play it first.</source>
      <translation>Tvoj dinar sigurno nosi ruku: najprije igraj njega.</translation>
    </message>
    <message>
      <source>Your cups</source>
      <translation>Tvoji pehari</translation>
    </message>
    <message>
      <source>Your deals</source>
      <translation>Tvoja dijeljenja</translation>
    </message>
    <message>
      <source>Your deck can no longer be found, so the Neapolitan deck is in use.</source>
      <translation>Tvoj se mac više ne može pronaći, pa se igra napuljskim kartama.</translation>
    </message>
    <message>
      <source>Your first discard rejects its suit. Two blanks of one suit ask for it if they go low then high on your partner’s tricks, or high then low on the opponents’. The other order rejects it.</source>
      <translation>Prva odbačena karta znači da tu boju ne želiš. Dvije lišine iste boje traže tu boju ako na partnerovim rukama idu manja pa veća, a na protivničkim veća pa manja. Obrnuti redoslijed znači da je ne želiš.</translation>
    </message>
    <message>
      <source>Your first discard rejects its suit. Which suit do you not want?</source>
      <translation>Prva odbačena karta odbija svoju boju. Koju boju ne želiš?</translation>
    </message>
    <message>
      <source>Your first discard tells partner not to lead that suit. You want {suit} led, so throw {best}.</source>
      <translation>Prva odbačena karta govori partneru da tu boju ne otvara. Ti želiš {suit:acc}, pa odbaci {best:acc}.</translation>
    </message>
    <message>
      <source>Your first result for this day stands.</source>
      <translation>Za ovaj dan vrijedi tvoj prvi rezultat.</translation>
    </message>
    <message>
      <source>Your first result in this round stands.</source>
      <translation>U ovom kolu vrijedi tvoj prvi rezultat.</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Tvoj prijatelj</translation>
    </message>
    <message>
      <source>Your friend pastes the line into Tressette.</source>
      <translation>Prijatelj lijepi redak u Tressette.</translation>
    </message>
    <message>
      <source>Your friend plays your cards against the same players, and then sees your result.</source>
      <translation>Prijatelj igra tvoje karte protiv istih igrača, a zatim vidi tvoj rezultat.</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>Tvoje karte</translation>
    </message>
    <message>
      <source>Your high cards have a chance of taking every point. Try for the sola with {best}, not {other}.</source>
      <translation>Tvoje velike karte imaju priliku uzeti sve punte. Pokušaj solu {best:ins}, a ne {other:ins}.</translation>
    </message>
    <message>
      <source>Your honour cannot lose. Your partner can put the ace on it, and an opponent’s ace will soon run out of guards.</source>
      <translation>Tvoja velika karta ne može izgubiti. Partner na nju može dati asa, a protivnički as brzo ostaje bez čuvara.</translation>
    </message>
    <message>
      <source>Your key moments</source>
      <translation>Tvoji ključni trenuci</translation>
    </message>
    <message>
      <source>Your king takes it. So it goes on for twenty tricks. Keep an eye on your opponent’s tops, which count for following suit too.</source>
      <translation>Tvoj kralj nosi. Tako ide dvadeset ruku. Pazi na protivnikove gornje karte, jer i one vrijede za odgovaranje na boju.</translation>
    </message>
    <message>
      <source>Your knave beats the 7, so the sola is stopped whoever takes this trick. Ducking would have left that to chance.</source>
      <translation>Tvoj je fanat jači od sedmice, pa je sola zaustavljena tko god uzeo ovu ruku. Igra ispod prepustila bi to slučaju.</translation>
    </message>
    <message>
      <source>Your last match could not be read ({cause}). Look for it later under File &gt; Unfinished Matches.</source>
      <translation>Tvoju zadnju partiju nije moguće pročitati ({cause}). Potraži je poslije pod Datoteka &gt; Nedovršene partije.</translation>
    </message>
    <message>
      <source>Your last tournament is over. {result}</source>
      <translation>Tvoj je zadnji turnir završen. {result}</translation>
    </message>
    <message>
      <source>Your lead</source>
      <translation>Ti otvaraš</translation>
    </message>
    <message>
      <source>Your lead: play any card, with or without a signal</source>
      <translation>Ti otvaraš: igraj bilo koju kartu, sa znakom ili bez</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Tvoje ime</translation>
    </message>
    <message>
      <source>Your napoletana of cups scores 3 points, even though you have played one of its cards.</source>
      <translation>Tvoja napolitana kupa donosi 3 punta, iako je jedna njezina karta već odigrana.</translation>
    </message>
    <message>
      <source>Your next rival is {name}.</source>
      <translation>U sljedećem kolu čeka te {name}.</translation>
    </message>
    <message>
      <source>Your opponent drew the ace of swords, and you the ace of coins. It completes a napoletana! A card that you draw scores every accuso that it completes.</source>
      <translation>Protivniku je došao as špada, a tebi as dinara. S njim imaš napolitanu! Peškana karta donosi svaku akužu koju upotpuni.</translation>
    </message>
    <message>
      <source>Your opponent wins two blanks. Now each of you draws a card, the winner first. Watch closely: both cards are shown.</source>
      <translation>Protivnik uzima dvije lišine. Sada svatko peška kartu, prvo onaj tko je uzeo. Dobro gledaj: obje se karte pokazuju.</translation>
    </message>
    <message>
      <source>Your own</source>
      <translation>Po tvom izboru</translation>
    </message>
    <message>
      <source>Your partner answers with the 3 and takes the trick. Now watch the suit come back.</source>
      <translation>Partner odgovara tricom i uzima ruku. Sada gledaj kako se boja vraća.</translation>
    </message>
    <message>
      <source>Your partner gives the best coin, as you asked, and will now lead the suit back.</source>
      <translation>Partner daje najjači dinar, kako je i zatraženo, i sada će vratiti boju.</translation>
    </message>
    <message>
      <source>Your partner has played the 3 of cups, and nothing beats that. Whatever you add to this trick is safe.</source>
      <translation>Partner je odigrao tricu kupa, a od nje nema jače. Što god dodaš na ovu ruku, na sigurnom je.</translation>
    </message>
    <message>
      <source>Your partner has thrown two swords, and may be strong in cups. Keep your ace until it is safe, and your 3 of batons to catch an ace of theirs.</source>
      <translation>Partner je bacio dvije špade i mogao bi biti jak u kupama. Asa čuvaj dok ne bude siguran, a tricu baštona da uhvatiš njihova.</translation>
    </message>
    <message>
      <source>Your partner has understood, and leads coins. On the opponents’ tricks you would ask high, then low.</source>
      <translation>Partner je shvatio i otvara dinare. Na protivničkim rukama boju tražiš obrnuto: veća karta, pa manja.</translation>
    </message>
    <message>
      <source>Your partner is running coins, and you make your first discard. You would like batons to be led next.</source>
      <translation>Partner niže dinare, a ti prvi put odbacuješ. Bilo bi ti drago da zatim otvori baštone.</translation>
    </message>
    <message>
      <source>Your partner is {name}.</source>
      <translation>S tobom u paru igra {name}.</translation>
    </message>
    <message>
      <source>Your partner knocked in batons, and you won the trick with the 2.</source>
      <translation>Partner je tukao u baštonima, a ruku je uzela tvoja duja.</translation>
    </message>
    <message>
      <source>Your partner knocked in cups, and is waiting for one.</source>
      <translation>Partner je tukao u kupama i čeka kupu.</translation>
    </message>
    <message>
      <source>Your partner knocks in batons. You answer with your best, the 3, and then lead a baton straight back.</source>
      <translation>Partner tuče u baštonima. Odgovaraš najjačom kartom, tricom, i odmah vraćaš bašton.</translation>
    </message>
    <message>
      <source>Your partner knocks in cups, and the next player has none.</source>
      <translation>Partner tuče u kupama, a sljedeći ih igrač nema.</translation>
    </message>
    <message>
      <source>Your partner knocks with the 3 of swords, and so has a long suit. You have just two swords.</source>
      <translation>Partner tuče tricom špada, dakle ima dugu boju. Ti imaš samo dvije špade.</translation>
    </message>
    <message>
      <source>Your partner knows not to count on you in swords, and takes the trick with the 3.</source>
      <translation>Partner zna da u špadama ne može računati na tebe i uzima ruku tricom.</translation>
    </message>
    <message>
      <source>Your partner leads a sword, and the knave covers it. One opponent is still to play, and the ace of swords is out.</source>
      <translation>Partner otvara špadom, a fanat je jači. Igra još jedan protivnik, a as špada je u igri.</translation>
    </message>
    <message>
      <source>Your partner leads the 3 of cups.</source>
      <translation>Partner otvara tricom kupa.</translation>
    </message>
    <message>
      <source>Your partner leads the last coin, which must win. With the 3 that has fallen on it, your side has 7⅔.</source>
      <translation>Partner otvara zadnjim dinarom, koji sigurno uzima. S tricom koja je na njega pala imate 7⅔.</translation>
    </message>
    <message>
      <source>Your partner returns coins and says {last}: this is my last card of the suit. And look, an opponent has had to play the ace.</source>
      <translation>Partner vraća dinare i kaže „{last}”: ovo mi je zadnja karta te boje. I gle, protivnik je morao dati asa.</translation>
    </message>
    <message>
      <source>Your partner said {last}, and must discard on the next coin. Watch which suit goes.</source>
      <translation>Partner je rekao „{last}” i na sljedeći dinar mora odbaciti. Gledaj koja boja ide.</translation>
    </message>
    <message>
      <source>Your partner takes it, and your 3 and 2 can still win tricks of their own. Remember: follow suit if you can, play anything if you cannot, and only the suit led can win.</source>
      <translation>Ruku nosi partner, a tvoja trica i duja još mogu uzeti svoje. Zapamti: odgovori na boju ako možeš, igraj bilo što ako ne možeš, a ruku nosi samo otvorena boja.</translation>
    </message>
    <message>
      <source>Your partner threw a 4 and then a 6 of one suit. What does that order mean?</source>
      <translation>Partner je odbacio četvorku pa šesticu iste boje. Što znači taj redoslijed?</translation>
    </message>
    <message>
      <source>Your partner threw swords away, and has nothing there. Try batons.</source>
      <translation>Partner je odbacio špade i ondje nema ništa. Probaj baštone.</translation>
    </message>
    <message>
      <source>Your partner won with the 2, and now leads the 3. Nothing can beat it.</source>
      <translation>Partner je uzeo dujom, a sada otvara tricom. Nju ništa ne tuče.</translation>
    </message>
    <message>
      <source>Your partner’s first discard was a sword.</source>
      <translation>Partner je najprije odbacio špadu.</translation>
    </message>
    <message>
      <source>Your place in the trick tells you how high to play.</source>
      <translation>Mjesto u ruci govori ti koliko visoko igrati.</translation>
    </message>
    <message>
      <source>Your progress in the club could not be saved ({cause}). If you quit now, the latest of it is lost.</source>
      <translation>Nije moguće spremiti tvoj napredak u klubu ({cause}). Ako sada izađeš, tvoji se zadnji rezultati gube.</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>Tvoj rejting</translation>
    </message>
    <message>
      <source>Your rating is provisional</source>
      <translation>Tvoj je rejting privremen</translation>
    </message>
    <message numerus="yes">
      <source>Your rating is provisional, and needs about {n} more deals.</source>
      <extracomment>Your rating is provisional, and needs about {n} more deal.</extracomment>
      <translation>
        <numerusform>Tvoj je rejting privremen i treba još otprilike {n} dijeljenje.</numerusform>
        <numerusform>Tvoj je rejting privremen i treba još otprilike {n} dijeljenja.</numerusform>
        <numerusform>Tvoj je rejting privremen i treba još otprilike {n} dijeljenja.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your rating is {rating}.</source>
      <translation>Tvoj je rejting {rating}.</translation>
    </message>
    <message>
      <source>Your rival had to win that trick, and now has to lead the ace of batons.</source>
      <translation>Protivnik je morao uzeti tu ruku i sada mora otvoriti asom baštona.</translation>
    </message>
    <message>
      <source>Your side has 16 of the 21 that it needs, and has taken 3⅔ in this deal. The ace of coins is still out. Count before you play.</source>
      <translation>Imate 16 od potrebnih 21, a u ovom ste dijeljenju uzeli 3⅔. As dinara još je u igri. Prebroji prije nego što odigraš.</translation>
    </message>
    <message>
      <source>Your side has 1⅓ points, and the caller can guess who you are. Partners change with every deal, so everyone keeps their own total. The match goes to 21.</source>
      <translation>Tvoj par ima 1⅓ punta, a zvač može pogoditi tko si. Parovi se mijenjaju u svakom dijeljenju, pa svatko ima svoj zbroj. Partija se igra do 21.</translation>
    </message>
    <message numerus="yes">
      <source>Your side is out, with {target} or more.</source>
      <extracomment>You are out, with {target} or more.</extracomment>
      <translation>
        <numerusform>Imaš {target} ili više i ispadaš.</numerusform>
        <numerusform>Imate {target} ili više i ispadate.</numerusform>
        <numerusform>Imate {target} ili više i ispadate.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side made {feat}.</source>
      <extracomment>You made {feat}.</extracomment>
      <translation>
        <numerusform>Imaš {feat:acc}.</numerusform>
        <numerusform>Napravili ste {feat:acc}.</numerusform>
        <numerusform>Napravili ste {feat:acc}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side scores {points}, for a total of {total}.</source>
      <extracomment>You score {points}, for a total of {total}.</extracomment>
      <translation>
        <numerusform>Pišeš {points} i ukupno imaš {total}.</numerusform>
        <numerusform>Pišete {points} i ukupno imate {total}.</numerusform>
        <numerusform>Pišete {points} i ukupno imate {total}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side went out.</source>
      <extracomment>You went out.</extracomment>
      <translation>
        <numerusform>Izlaziš.</numerusform>
        <numerusform>Izlazite.</numerusform>
        <numerusform>Izlazite.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your side, or the called card</source>
      <translation>Tvoj par ili zvana karta</translation>
    </message>
    <message>
      <source>Your swords are another story: three cards, all weak. The word {more} says just that: I have more of this suit, but not the top ones.</source>
      <translation>Špade su ti druga priča: tri karte, sve slabe. Riječ „{more}” kaže upravo to: imam još ove boje, ali ne najjače karte.</translation>
    </message>
    <message>
      <source>Your table is ready</source>
      <translation>Tvoj stol je spreman</translation>
    </message>
    <message>
      <source>Your third is dropped as a fraction, so you score nothing. Your rival has 20⅔ and scores 20.</source>
      <translation>Tvoja bela ne čini cijeli punat, pa ti se ne piše ništa. Protivnik ima 20⅔ i piše 20.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Na redu si</translation>
    </message>
    <message>
      <source>Your turn began with plucking: the 3 of cups and the 2 of coins went from your packets into your hand. Your opponent saw them go.</source>
      <translation>Tvoj je red počeo čupanjem: trica kupa i duja dinara prešle su s hrpica među tvoje karte. Protivnik ih je vidio.</translation>
    </message>
    <message>
      <source>Your turn: play {suit}</source>
      <translation>Na redu si: igraj {suit:acc}</translation>
    </message>
    <message>
      <source>Your {suit} are all good. Run them while you have the lead, starting with {best}.</source>
      <translation>Sve tvoje karte u {suit:dat} nose. Odigraj ih dok si na potezu, najprije {best:acc}.</translation>
    </message>
    <message>
      <source>Your {suit} are too short for a knock. Partner will count on length that you do not have.</source>
      <translation>Za tučem imaš premalo {suit:gen}. Partner će računati na dužinu koje nemaš.</translation>
    </message>
    <message>
      <source>Your {suit} can wait, and will get you back in. First give up a trick with {best}.</source>
      <translation>U {suit:dat} nema žurbe, i ondje se vraćaš na potez. Prvo prepusti ruku {best:ins}.</translation>
    </message>
    <message>
      <source>Your {suit} will keep, since no opponent has any. See to your other suits first, with {best}.</source>
      <translation>{suit} mogu čekati, jer ih nijedan protivnik nema. Prvo se pobrini za druge boje: igraj {best:acc}.</translation>
    </message>
    <message>
      <source>Yours</source>
      <comment>a pile of cards</comment>
      <translation>Tvoje</translation>
    </message>
    <message>
      <source>Zip archives (*.zip)</source>
      <translation>Zip arhive (*.zip)</translation>
    </message>
    <message>
      <source>Zip archives and pictures</source>
      <translation>Zip arhive i slike</translation>
    </message>
    <message>
      <source>a 2 may be called only with all the 3s in hand, and an ace only with all the 2s as well</source>
      <translation>duju smije zvati samo tko ima sve trice, a asa samo tko ima i sve duje</translation>
    </message>
    <message>
      <source>a bid must be higher than the last</source>
      <translation>ponuda mora biti viša od prethodne</translation>
    </message>
    <message>
      <source>a cappotto</source>
      <translation>kapot|gen=kapota|acc=kapot|dat=kapotu|ins=kapotom</translation>
    </message>
    <message>
      <source>a cappottone</source>
      <translation>veliki kapot|gen=velikog kapota|acc=veliki kapot|dat=velikom kapotu|ins=velikim kapotom</translation>
    </message>
    <message>
      <source>a card has already been called</source>
      <translation>karta je već zvana</translation>
    </message>
    <message>
      <source>a card must be called first</source>
      <translation>najprije treba zvati kartu</translation>
    </message>
    <message>
      <source>a card must first be given for the one that was called</source>
      <translation>najprije treba dati kartu u zamjenu za zvanu</translation>
    </message>
    <message>
      <source>a date</source>
      <translation>datum</translation>
    </message>
    <message>
      <source>a known name</source>
      <translation>poznat naziv</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>popis</translation>
    </message>
    <message>
      <source>a missed day can be made up</source>
      <translation>propušteni dan možeš nadoknaditi</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>broj</translation>
    </message>
    <message>
      <source>a redeal is settled before the first lead</source>
      <translation>o ponovnom dijeljenju odlučuje se prije prvog otvaranja</translation>
    </message>
    <message>
      <source>a sola</source>
      <translation>sola|gen=sole|acc=solu|dat=soli|ins=solom</translation>
    </message>
    <message>
      <source>a stramazzo</source>
      <translation>stramazzo|gen=stramazza|acc=stramazzo|dat=stramazzu|ins=stramazzom</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>cijeli broj</translation>
    </message>
    <message>
      <source>accusi are declared just before one’s first card</source>
      <translation>akužava se neposredno prije svoje prve karte</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>as|gen=asa|acc=asa|dat=asu|ins=asom</translation>
    </message>
    <message>
      <source>advised</source>
      <comment>a card</comment>
      <translation>preporučena karta</translation>
    </message>
    <message>
      <source>all the {suit}</source>
      <translation>{suit:all}</translation>
    </message>
    <message>
      <source>almost always</source>
      <translation>gotovo uvijek</translation>
    </message>
    <message>
      <source>already played</source>
      <translation>već odigrana</translation>
    </message>
    <message>
      <source>an accuso is listed for seat {seat}, which has not declared</source>
      <translation>navedena je akuža za igrača na mjestu {seat}, koji je nije prijavio</translation>
    </message>
    <message>
      <source>an accuso is listed for that seat, but it has not declared</source>
      <translation>za tog je igrača navedena akuža, ali je nije prijavio</translation>
    </message>
    <message>
      <source>an object</source>
      <translation>objekt</translation>
    </message>
    <message>
      <source>asks for partner’s best</source>
      <translation>traži najjaču</translation>
    </message>
    <message>
      <source>aspect: {value} is not the shape of a card</source>
      <translation>aspect: {value} nije oblik karte</translation>
    </message>
    <message>
      <source>back first</source>
      <translation>poleđina prva</translation>
    </message>
    <message>
      <source>back last</source>
      <translation>poleđina zadnja</translation>
    </message>
    <message>
      <source>batons</source>
      <translation>baštoni|gen=baštona|acc=baštone|dat=baštonima|ins=baštonima|all=svi baštoni</translation>
    </message>
    <message numerus="yes">
      <source>best: {n} wins in a row</source>
      <extracomment>best: {n} win</extracomment>
      <translation>
        <numerusform>najbolji niz: {n} pobjeda</numerusform>
        <numerusform>najbolji niz: {n} pobjede</numerusform>
        <numerusform>najbolji niz: {n} pobjeda</numerusform>
      </translation>
    </message>
    <message>
      <source>both hands have been picked</source>
      <translation>oba su igrača već odabrala hrpice</translation>
    </message>
    <message>
      <source>cannot be played now</source>
      <translation>sada se ne može igrati</translation>
    </message>
    <message>
      <source>chosen</source>
      <comment>a card</comment>
      <translation>odabrana karta</translation>
    </message>
    <message>
      <source>coins</source>
      <translation>dinari|gen=dinara|acc=dinare|dat=dinarima|ins=dinarima|all=svi dinari</translation>
    </message>
    <message>
      <source>cups</source>
      <translation>kupe|gen=kupa|acc=kupe|dat=kupama|ins=kupama|all=sve kupe</translation>
    </message>
    <message>
      <source>deal {number}</source>
      <translation>dijeljenje {number}</translation>
    </message>
    <message>
      <source>every hand must be given in a game with a stock, a monte or packets</source>
      <translation>u igri s talonom, monteom ili hrpicama moraju biti navedene karte svih igrača</translation>
    </message>
    <message>
      <source>every time</source>
      <translation>svaki put</translation>
    </message>
    <message>
      <source>expected a list of {expected}, found {found}</source>
      <translation>broj stavki na popisu mora biti {expected}, a ne {found}</translation>
    </message>
    <message>
      <source>expected an object with a variant, found {value}</source>
      <translation>očekuje se objekt s varijantom, a stoji {value}</translation>
    </message>
    <message>
      <source>expected one of the seats {seats}, found {value}</source>
      <translation>očekuje se jedno od mjesta {seats}, a piše {value}</translation>
    </message>
    <message>
      <source>expected {kind}, found {value}</source>
      <translation>očekuje se {kind}, a stoji {value}</translation>
    </message>
    <message>
      <source>expected {one} or {other}, found {value}</source>
      <translation>očekuje se {one} ili {other}, a stoji {value}</translation>
    </message>
    <message>
      <source>expected {players} hands, found {found}</source>
      <translation>broj igrača s kartama mora biti {players}, a ne {found}</translation>
    </message>
    <message>
      <source>first to {target}</source>
      <translation>do {target}</translation>
    </message>
    <message>
      <source>format: expected "format": "{file_format}"</source>
      <translation>format: očekuje se "format": "{file_format}"</translation>
    </message>
    <message>
      <source>four 2s</source>
      <translation>četiri duje</translation>
    </message>
    <message>
      <source>four 3s</source>
      <translation>četiri trice</translation>
    </message>
    <message>
      <source>four aces</source>
      <translation>četiri asa</translation>
    </message>
    <message>
      <source>four cards must now be discarded</source>
      <translation>sada treba odbaciti četiri karte</translation>
    </message>
    <message numerus="yes">
      <source>from your last {n} deals</source>
      <extracomment>from your last {n} deal</extracomment>
      <translation>
        <numerusform>iz posljednjeg {n} dijeljenja</numerusform>
        <numerusform>iz posljednja {n} dijeljenja</numerusform>
        <numerusform>iz posljednjih {n} dijeljenja</numerusform>
      </translation>
    </message>
    <message>
      <source>hardly ever</source>
      <translation>gotovo nikad</translation>
    </message>
    <message>
      <source>in your hand</source>
      <translation>među tvojim kartama</translation>
    </message>
    <message>
      <source>it ends too soon</source>
      <translation>prerano završava</translation>
    </message>
    <message>
      <source>it holds a number with too many digits</source>
      <translation>sadrži broj s previše znamenki</translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation>datoteka je prazna</translation>
    </message>
    <message>
      <source>it was entered in Study, and not played here</source>
      <translation>unesena je u Radionici, a nije odigrana ovdje</translation>
    </message>
    <message>
      <source>its answer cannot be played</source>
      <translation>rješenje se ne može odigrati</translation>
    </message>
    <message>
      <source>its cards are in no possible order</source>
      <translation>karte nisu ni u jednom mogućem redoslijedu</translation>
    </message>
    <message>
      <source>its content is not a match history</source>
      <translation>u njoj nije povijest partija</translation>
    </message>
    <message>
      <source>king</source>
      <translation>kralj|gen=kralja|acc=kralja|dat=kralju|ins=kraljem</translation>
    </message>
    <message>
      <source>knave</source>
      <translation>fanat|gen=fanta|acc=fanta|dat=fantu|ins=fantom</translation>
    </message>
    <message>
      <source>knight</source>
      <translation>konj|gen=konja|acc=konja|dat=konju|ins=konjem</translation>
    </message>
    <message>
      <source>larger than the limit of {limit} MB</source>
      <translation>veličina prelazi dopuštenih {limit} MB</translation>
    </message>
    <message>
      <source>led</source>
      <translation>otvara</translation>
    </message>
    <message>
      <source>line {line}, column {column}: not valid JSON ({cause})</source>
      <translation>redak {line}, stupac {column}: neispravan JSON ({cause})</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>nedostaje</translation>
    </message>
    <message>
      <source>more, but not the top</source>
      <translation>imam još, slabije</translation>
    </message>
    <message numerus="yes">
      <source>moving average of up to {count} matches</source>
      <extracomment>moving average of up to {count} match</extracomment>
      <translation>
        <numerusform>pomični prosjek, najviše {count} partija</numerusform>
        <numerusform>pomični prosjek, najviše {count} partije</numerusform>
        <numerusform>pomični prosjek, najviše {count} partija</numerusform>
      </translation>
    </message>
    <message>
      <source>my last of the suit</source>
      <translation>zadnja u boji</translation>
    </message>
    <message>
      <source>nested deeper than the limit of {limit} levels</source>
      <translation>ugniježđeno dublje od dopuštenog broja razina ({limit})</translation>
    </message>
    <message>
      <source>never</source>
      <translation>nikad</translation>
    </message>
    <message>
      <source>new in your hand</source>
      <translation>nova karta u ruci</translation>
    </message>
    <message>
      <source>no accuso is listed for that seat</source>
      <translation>za tog igrača nije navedena nijedna akuža</translation>
    </message>
    <message>
      <source>no bid</source>
      <translation>bez ponude</translation>
    </message>
    <message>
      <source>no points</source>
      <comment>a card's worth</comment>
      <translation>bez punata</translation>
    </message>
    <message>
      <source>none</source>
      <comment>cards</comment>
      <translation>nijedna</translation>
    </message>
    <message>
      <source>not in this pack</source>
      <translation>nije u ovom macu</translation>
    </message>
    <message>
      <source>not possible here</source>
      <translation>ovdje nije moguća</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>ništa</translation>
    </message>
    <message>
      <source>only a hand of less than one point may be thrown in</source>
      <translation>vratiti se mogu samo karte koje vrijede manje od punta</translation>
    </message>
    <message>
      <source>only the defenders may signal</source>
      <translation>znakove smiju davati samo braniči</translation>
    </message>
    <message>
      <source>only the leader of a trick may signal</source>
      <translation>znak smije dati samo onaj tko otvara ruku</translation>
    </message>
    <message>
      <source>out at {target}</source>
      <translation>ispada se na {target}</translation>
    </message>
    <message numerus="yes">
      <source>over {count} deals</source>
      <extracomment>over {count} deal</extracomment>
      <translation>
        <numerusform>u {count} dijeljenju</numerusform>
        <numerusform>u {count} dijeljenja</numerusform>
        <numerusform>u {count} dijeljenja</numerusform>
      </translation>
    </message>
    <message>
      <source>partners needs 4 players, not {players}</source>
      <translation>za igru u parovima trebaju 4 igrača, a ne {players}</translation>
    </message>
    <message>
      <source>play {number}</source>
      <translation>potez {number}</translation>
    </message>
    <message numerus="yes">
      <source>points a deal, over {count} reviewed deals</source>
      <extracomment>points, in {count} reviewed deal</extracomment>
      <translation>
        <numerusform>punta po dijeljenju, u {count} analiziranom</numerusform>
        <numerusform>punta po dijeljenju, u {count} analizirana</numerusform>
        <numerusform>punta po dijeljenju, u {count} analiziranih</numerusform>
      </translation>
    </message>
    <message>
      <source>rank by rank</source>
      <translation>vrijednost po vrijednost</translation>
    </message>
    <message>
      <source>rated {rating}</source>
      <translation>rejting {rating}</translation>
    </message>
    <message>
      <source>review a deal to find out</source>
      <translation>analiziraj dijeljenje pa ćeš znati</translation>
    </message>
    <message>
      <source>row {row}, column {column}</source>
      <translation>redak {row}, stupac {column}</translation>
    </message>
    <message>
      <source>seat {seat}</source>
      <translation>igrač na mjestu {seat}</translation>
    </message>
    <message>
      <source>seat {seat} cannot hold that card</source>
      <translation>igrač na mjestu {seat} ne može imati tu kartu</translation>
    </message>
    <message>
      <source>seat {seat} cannot play {move}: {objection}</source>
      <translation>igrač na mjestu {seat} ne može igrati {move}: {objection}</translation>
    </message>
    <message>
      <source>seat {seat} cannot say {word}: {objection}</source>
      <translation>igrač na mjestu {seat} ne može reći {word}: {objection}</translation>
    </message>
    <message>
      <source>seat {seat} has declared, but its accusi are not listed</source>
      <translation>igrač na mjestu {seat} prijavio je akužu, ali ona nije navedena</translation>
    </message>
    <message>
      <source>seat {seat} should be dealt {expected} cards, not {found}</source>
      <translation>igrač na mjestu {seat} treba dobiti {expected} karata, a ne {found}</translation>
    </message>
    <message>
      <source>signals are not allowed in this match</source>
      <translation>znakovi u ovoj partiji nisu dopušteni</translation>
    </message>
    <message>
      <source>start: each total must be from 0 to {limit}, below the target</source>
      <translation>start: svaki zbroj mora biti od 0 do {limit}, ispod cilja</translation>
    </message>
    <message>
      <source>start: each total must be from {least} to {most}</source>
      <translation>start: svaki zbroj mora biti od {least} do {most}</translation>
    </message>
    <message>
      <source>start: expected {expected} totals, found {found}</source>
      <translation>start: broj zbrojeva mora biti {expected}, a ne {found}</translation>
    </message>
    <message>
      <source>start: no match reaches these totals after so many deals</source>
      <translation>start: nijedna partija ne dolazi do tih zbrojeva nakon toliko dijeljenja</translation>
    </message>
    <message>
      <source>striscio needs another card of the suit</source>
      <translation>za strišo treba još jedna karta te boje</translation>
    </message>
    <message>
      <source>suit by suit</source>
      <translation>boja po boja</translation>
    </message>
    <message>
      <source>swords</source>
      <translation>špade|gen=špada|acc=špade|dat=špadama|ins=špadama|all=sve špade</translation>
    </message>
    <message>
      <source>taking the trick</source>
      <translation>nosi ruku</translation>
    </message>
    <message>
      <source>text</source>
      <translation>tekst</translation>
    </message>
    <message>
      <source>that cannot be said now</source>
      <translation>to se sada ne može reći</translation>
    </message>
    <message>
      <source>that hand has already been kept</source>
      <translation>te su karte već zadržane</translation>
    </message>
    <message>
      <source>that hand has no accuso to declare</source>
      <translation>u tim kartama nema akuže</translation>
    </message>
    <message>
      <source>that packet has already been picked</source>
      <translation>ta je hrpica već odabrana</translation>
    </message>
    <message>
      <source>that seat has already declared</source>
      <translation>taj je igrač već akužao</translation>
    </message>
    <message>
      <source>that word needs a card</source>
      <translation>uz tu riječ treba navesti kartu</translation>
    </message>
    <message>
      <source>that word stands alone</source>
      <translation>ta riječ stoji sama</translation>
    </message>
    <message>
      <source>the 2</source>
      <translation>duja|gen=duje|acc=duju|dat=duji|ins=dujom|with=s dujom</translation>
    </message>
    <message>
      <source>the 3</source>
      <translation>trica|gen=trice|acc=tricu|dat=trici|ins=tricom|with=s tricom</translation>
    </message>
    <message>
      <source>the 4</source>
      <translation>četvorka|gen=četvorke|acc=četvorku|dat=četvorki|ins=četvorkom|with=s četvorkom</translation>
    </message>
    <message>
      <source>the 4 of coins does not decide who opens this deal</source>
      <translation>u ovom dijeljenju četvorka dinara ne određuje tko otvara</translation>
    </message>
    <message>
      <source>the 5</source>
      <translation>petica|gen=petice|acc=peticu|dat=petici|ins=peticom|with=s peticom</translation>
    </message>
    <message>
      <source>the 6</source>
      <translation>šestica|gen=šestice|acc=šesticu|dat=šestici|ins=šesticom|with=sa šesticom</translation>
    </message>
    <message>
      <source>the 7</source>
      <translation>sedmica|gen=sedmice|acc=sedmicu|dat=sedmici|ins=sedmicom|with=sa sedmicom</translation>
    </message>
    <message>
      <source>the ace</source>
      <translation>as|gen=asa|acc=asa|dat=asu|ins=asom|with=s asom</translation>
    </message>
    <message>
      <source>the auction comes first</source>
      <translation>najprije ide licitacija</translation>
    </message>
    <message>
      <source>the auction is over</source>
      <translation>licitacija je završena</translation>
    </message>
    <message>
      <source>the called card</source>
      <translation>zvana karta</translation>
    </message>
    <message>
      <source>the card called must be a 3, a 2 or an ace</source>
      <translation>zvana karta mora biti trica, duja ili as</translation>
    </message>
    <message>
      <source>the card called must not be in one’s own hand</source>
      <translation>ne smije se zvati vlastita karta</translation>
    </message>
    <message>
      <source>the card is neither in that hand nor on top of its packets</source>
      <translation>igrač tu kartu ne drži, niti je ona na vrhu njegovih hrpica</translation>
    </message>
    <message>
      <source>the card is not in that hand</source>
      <translation>igrač nema tu kartu</translation>
    </message>
    <message>
      <source>the deal before it is unfinished</source>
      <translation>prethodno dijeljenje nije dovršeno</translation>
    </message>
    <message>
      <source>the dealer is not at the table</source>
      <translation>djelitelj nije za stolom</translation>
    </message>
    <message>
      <source>the dealer must be a seat from 0 to {limit}, not {found}</source>
      <translation>djelitelj mora biti na mjestu od 0 do {limit}, a ne {found}</translation>
    </message>
    <message>
      <source>the dealer should be seat {expected}, not seat {found}</source>
      <translation>djelitelj treba biti na mjestu {expected}, a ne na mjestu {found}</translation>
    </message>
    <message>
      <source>the game’s own</source>
      <translation>iz igre</translation>
    </message>
    <message>
      <source>the hand of seat {seat} lies open, so it must be given</source>
      <translation>karte na mjestu {seat} leže otkrivene, pa moraju biti navedene</translation>
    </message>
    <message>
      <source>the key {key} is given twice, with different values</source>
      <translation>ključ {key} naveden je dvaput, s različitim vrijednostima</translation>
    </message>
    <message>
      <source>the king</source>
      <translation>kralj|gen=kralja|acc=kralja|dat=kralju|ins=kraljem|with=s kraljem</translation>
    </message>
    <message>
      <source>the knave</source>
      <translation>fanat|gen=fanta|acc=fanta|dat=fantu|ins=fantom|with=s fantom</translation>
    </message>
    <message>
      <source>the knight</source>
      <translation>konj|gen=konja|acc=konja|dat=konju|ins=konjem|with=s konjem</translation>
    </message>
    <message>
      <source>the last trick</source>
      <translation>ultima|gen=ultime|acc=ultimu|dat=ultimi|ins=ultimom</translation>
    </message>
    <message>
      <source>the match is already over</source>
      <translation>partija je već završena</translation>
    </message>
    <message>
      <source>the match is not over</source>
      <translation>partija nije završena</translation>
    </message>
    <message>
      <source>the napoletana of {suit}</source>
      <translation>napolitana {suit:gen}|gen=napolitane {suit:gen}|acc=napolitanu {suit:gen}|dat=napolitani {suit:gen}|ins=napolitanom {suit:gen}</translation>
    </message>
    <message>
      <source>the one that you played</source>
      <translation>tvoja odigrana karta</translation>
    </message>
    <message>
      <source>the packets are numbered 0 to 3</source>
      <translation>hrpice su označene brojevima od 0 do 3</translation>
    </message>
    <message>
      <source>the plays do not show who led first</source>
      <translation>iz odigranih karata ne vidi se tko je prvi otvorio</translation>
    </message>
    <message>
      <source>the records could not be read</source>
      <translation>zapise nije moguće pročitati</translation>
    </message>
    <message>
      <source>the stored play does not give the stored points</source>
      <translation>spremljena igra ne daje spremljene punte</translation>
    </message>
    <message>
      <source>the suit led must be followed</source>
      <translation>mora se odgovoriti na boju</translation>
    </message>
    <message>
      <source>the unseen cards could not be shared out among the hands</source>
      <translation>neviđene karte ne bi se mogle rasporediti među igračima</translation>
    </message>
    <message>
      <source>the variant is missing</source>
      <translation>nedostaje varijanta</translation>
    </message>
    <message>
      <source>the {pile} should hold {expected} cards, not {found}</source>
      <translation>broj karata u hrpi {pile} mora biti {expected}, a ne {found}</translation>
    </message>
    <message>
      <source>there is a decision to make first</source>
      <translation>najprije treba donijeti odluku</translation>
    </message>
    <message>
      <source>there is no more to exchange</source>
      <translation>nema se više što zamijeniti</translation>
    </message>
    <message>
      <source>there is no {word} to choose for</source>
      <translation>nema se što birati za {word}</translation>
    </message>
    <message>
      <source>there is nothing in it for you to play</source>
      <translation>u njemu nemaš što odigrati</translation>
    </message>
    <message>
      <source>these rules have no accusi</source>
      <translation>po ovim pravilima nema akuža</translation>
    </message>
    <message>
      <source>these rules have no redeal</source>
      <translation>po ovim pravilima nema ponovnog dijeljenja</translation>
    </message>
    <message>
      <source>this game has no such decision</source>
      <translation>u ovoj igri nema takve odluke</translation>
    </message>
    <message>
      <source>this hand is full, so take a card out first</source>
      <translation>sve su karte odabrane, pa najprije ukloni jednu</translation>
    </message>
    <message>
      <source>this trick</source>
      <translation>ova ruka|gen=ove ruke|acc=ovu ruku|dat=ovoj ruci|ins=ovom rukom</translation>
    </message>
    <message>
      <source>three 2s</source>
      <translation>tri duje</translation>
    </message>
    <message>
      <source>three 2s, without {suit}</source>
      <translation>tri duje bez {suit:gen}</translation>
    </message>
    <message>
      <source>three 3s</source>
      <translation>tri trice</translation>
    </message>
    <message>
      <source>three 3s, without {suit}</source>
      <translation>tri trice bez {suit:gen}</translation>
    </message>
    <message>
      <source>three aces</source>
      <translation>tri asa</translation>
    </message>
    <message>
      <source>three aces, without {suit}</source>
      <translation>tri asa bez {suit:gen}</translation>
    </message>
    <message>
      <source>to break the tie</source>
      <translation>za odluku</translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation>ukupno {total}</translation>
    </message>
    <message>
      <source>tressette-history</source>
      <comment>a file's name</comment>
      <translation>tressette-povijest</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true ili false</translation>
    </message>
    <message>
      <source>twice in 10</source>
      <translation>u 2 od 10 slučajeva</translation>
    </message>
    <message>
      <source>under these rules accusi are announced without declaring</source>
      <translation>po ovim se pravilima akuže objavljuju same</translation>
    </message>
    <message>
      <source>unknown rule {key}</source>
      <translation>nepoznato pravilo {key}</translation>
    </message>
    <message>
      <source>unknown variant {value} (choose {choices})</source>
      <translation>nepoznata varijanta {value} (odaberi {choices})</translation>
    </message>
    <message>
      <source>version: expected a whole number from 1, found {value}</source>
      <translation>version: očekuje se cijeli broj od 1 naviše, a stoji {value}</translation>
    </message>
    <message>
      <source>version: {value} is newer than this program reads ({version}); update it</source>
      <translation>version: {value} je novija inačica od one koju ovaj program čita ({version}); ažuriraj ga</translation>
    </message>
    <message>
      <source>volo is not allowed in this match</source>
      <translation>volo u ovoj partiji nije dopušten</translation>
    </message>
    <message>
      <source>volo needs the last card of the suit</source>
      <translation>volo ide samo uz zadnju kartu u boji</translation>
    </message>
    <message>
      <source>with undo or hints</source>
      <translation>uz poništavanje ili savjete</translation>
    </message>
    <message>
      <source>worth noting</source>
      <comment>a card</comment>
      <translation>važna karta</translation>
    </message>
    <message numerus="yes">
      <source>worth {count} points</source>
      <extracomment>worth {count} point</extracomment>
      <translation>
        <numerusform>ukupno {count} punat</numerusform>
        <numerusform>ukupno {count} punta</numerusform>
        <numerusform>ukupno {count} punata</numerusform>
      </translation>
    </message>
    <message>
      <source>wrong pack: {extra} too many</source>
      <translation>pogrešan mac: višak je {extra}</translation>
    </message>
    <message>
      <source>wrong pack: {extra} too many, {missing} missing</source>
      <translation>pogrešan mac: višak je {extra}, nedostaje {missing}</translation>
    </message>
    <message>
      <source>your first win is still to come</source>
      <translation>prva te pobjeda tek čeka</translation>
    </message>
    <message numerus="yes">
      <source>your longest was {n} days</source>
      <extracomment>your longest was {n} day</extracomment>
      <translation>
        <numerusform>najduži je {n} dan</numerusform>
        <numerusform>najduži je {n} dana</numerusform>
        <numerusform>najduži je {n} dana</numerusform>
      </translation>
    </message>
    <message>
      <source>{best} and {other} are equals now. Play the one with more points, while another may take it.</source>
      <translation>{best} i {other} sad su jednake snage. Odigraj kartu s više punata, dok je može uzeti netko drugi.</translation>
    </message>
    <message>
      <source>{best} cannot capture the ace, so be rid of it now. Keep {other} to duck later.</source>
      <translation>{best} ne može uzeti asa, pa se te karte riješi sada. Čuvaj {other:acc} da se kasnije podvučeš.</translation>
    </message>
    <message>
      <source>{best} is bare: lead it now, while another may have to take it. Keep {other} to get off lead.</source>
      <translation>Otvori sad {best:ins}, samom kartom, dok je drugi možda mora uzeti. Čuvaj {other:acc} da se riješiš otvaranja.</translation>
    </message>
    <message>
      <source>{best} is bare: spend it while the others can probably follow. Keep {other} to get off lead.</source>
      <translation>Potroši {best:acc}, samu kartu, dok drugi vjerojatno odgovaraju. Čuvaj {other:acc} da se riješiš otvaranja.</translation>
    </message>
    <message>
      <source>{best} is enough to win this trick. Keep {other} to win another.</source>
      <translation>Za ovu ruku dosta je {best}. {other:acc} čuvaj za drugu.</translation>
    </message>
    <message>
      <source>{best} is likely to win a trick anyway. Take it first, and keep {other} to get off lead afterwards.</source>
      <translation>{best:ins} ćeš vjerojatno ionako uzeti ruku. Uzmi je odmah, a {other:acc} čuvaj kao izlaz.</translation>
    </message>
    <message>
      <source>{best} is too short of guards to be protected, so lead it now. Do not lead away from {card}.</source>
      <translation>{best} ima premalo pratnje da ga zaštitiš, pa otvori njime. Ne otvaraj ispod {card:gen}.</translation>
    </message>
    <message>
      <source>{best} leaves you in the lead and brings the end of the match nearer.</source>
      <translation>{best} ostavlja te u vodstvu i približava kraj partije.</translation>
    </message>
    <message>
      <source>{best} will probably be enough for this trick. Keep {other} to win another.</source>
      <translation>Za ovu ruku vjerojatno je dosta {best}. {other:acc} čuvaj za drugu.</translation>
    </message>
    <message>
      <source>{best} wins the match at once. Take the win: {other} lets the others play on.</source>
      <translation>{best} odmah dobiva partiju. Uzmi pobjedu: uz {other} igra se nastavlja.</translation>
    </message>
    <message>
      <source>{best} would probably be lost anyway, so let it go. Keep your {suit}, which can still take a trick.</source>
      <translation>{best} bi vjerojatno ionako propao, pa ga pusti. Čuvaj boju {suit:gen}, koja još može uzeti ruku.</translation>
    </message>
    <message>
      <source>{card} has a better figure for this deal, but is no better for the match.</source>
      <translation>{card} ima bolju brojku za ovo dijeljenje, ali za partiju ne donosi više.</translation>
    </message>
    <message>
      <source>{card} has a better figure, but it goes against the conventions.</source>
      <translation>{card} ima bolju procjenu, ali krši dogovore.</translation>
    </message>
    <message>
      <source>{card} is in your hand</source>
      <translation>{card} je među tvojim kartama</translation>
    </message>
    <message>
      <source>{card} is left out of the pack for this many players</source>
      <translation>s ovoliko igrača {card} nije u macu</translation>
    </message>
    <message>
      <source>{card} is on the table, a whole point. Go up with {best} to win it.</source>
      <translation>Na stolu je {card}, cijeli punat. Idi gore {best:ins} da ga uzmeš.</translation>
    </message>
    <message>
      <source>{card} is on the table. Stay under with {best}, and let another player take it.</source>
      <translation>Na stolu je {card}. Podvuci se {best:ins} i pusti ga drugome.</translation>
    </message>
    <message>
      <source>{card} is probably yours.</source>
      <translation>{card} je vjerojatno kod tebe.</translation>
    </message>
    <message>
      <source>{card} is still out and can capture {other}. Keep the ace back and play {best}.</source>
      <translation>{card} je još vani i može uhvatiti {other:acc}. Zadrži asa i igraj {best:acc}.</translation>
    </message>
    <message>
      <source>{card} of {suit}</source>
      <translation>{card} {suit:gen}|gen={card:gen} {suit:gen}|acc={card:acc} {suit:gen}|dat={card:dat} {suit:gen}|ins={card:ins} {suit:gen}|with={card:with} {suit:gen}</translation>
    </message>
    <message>
      <source>{card} was played in trick {number}</source>
      <translation>{card} je već na stolu od {number}. ruke</translation>
    </message>
    <message>
      <source>{card} will do just as well.</source>
      <translation>Jednako je dobro igrati {card:acc}.</translation>
    </message>
    <message>
      <source>{card}, on a packet</source>
      <translation>{card}, na hrpici</translation>
    </message>
    <message>
      <source>{choice} was better.</source>
      <translation>Bolji izbor: {choice}.</translation>
    </message>
    <message>
      <source>{clue}, and so probably has {card}.</source>
      <translation>{clue}, pa vjerojatno ima {card:acc}.</translation>
    </message>
    <message>
      <source>{clue}, so {name} probably has {card}.</source>
      <translation>{clue}, pa {name} vjerojatno ima {card:acc}.</translation>
    </message>
    <message>
      <source>{count} cards, a column for each suit</source>
      <translation>mac od {count}, svaka boja u svom stupcu</translation>
    </message>
    <message>
      <source>{count} cards, a row for each suit</source>
      <translation>mac od {count}, svaka boja u svom retku</translation>
    </message>
    <message>
      <source>{count} cards, a row for each suit, aces last</source>
      <translation>mac od {count}, svaka boja u svom retku, asovi na kraju</translation>
    </message>
    <message>
      <source>{count} cards, rank by rank in rows</source>
      <translation>mac od {count}, vrijednost po vrijednost u recima</translation>
    </message>
    <message>
      <source>{count} cards, suit by suit in columns</source>
      <translation>mac od {count}, boja po boja u stupcima</translation>
    </message>
    <message>
      <source>{count} cards, suit by suit in rows</source>
      <translation>mac od {count}, boja po boja u recima</translation>
    </message>
    <message numerus="yes">
      <source>{count} deals, {game} left out</source>
      <extracomment>{count} deal, {game} left out</extracomment>
      <translation>
        <numerusform>{count} dijeljenje, bez igre {game}</numerusform>
        <numerusform>{count} dijeljenja, bez igre {game}</numerusform>
        <numerusform>{count} dijeljenja, bez igre {game}</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} deals; lower is better</source>
      <extracomment>{count} deal; lower is better</extracomment>
      <translation>
        <numerusform>{count} dijeljenje; manje je bolje</numerusform>
        <numerusform>{count} dijeljenja; manje je bolje</numerusform>
        <numerusform>{count} dijeljenja; manje je bolje</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} matches</source>
      <extracomment>{count} match</extracomment>
      <translation>
        <numerusform>{count} partija</numerusform>
        <numerusform>{count} partije</numerusform>
        <numerusform>{count} partija</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} matches are saved in {path}.</source>
      <extracomment>{count} match is saved in {path}.</extracomment>
      <translation>
        <numerusform>{count} partija spremljena je u {path}.</numerusform>
        <numerusform>{count} partije spremljene su u {path}.</numerusform>
        <numerusform>{count} partija spremljeno je u {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} of {size}</source>
      <translation>{count} od {size}</translation>
    </message>
    <message>
      <source>{first}, {others}</source>
      <translation>{first}, {others}|gen={first:gen}, {others:gen}|acc={first:acc}, {others:acc}|dat={first:dat}, {others:dat}|ins={first:ins}, {others:ins}</translation>
    </message>
    <message>
      <source>{fraction} point</source>
      <translation>{fraction} punta</translation>
    </message>
    <message>
      <source>{giver} hands you {card}.</source>
      <translation>{giver} ti daje {card:acc}.</translation>
    </message>
    <message>
      <source>{giver} hands {card} to {taker}.</source>
      <translation>{giver} daje {card:acc}, a prima {taker}.</translation>
    </message>
    <message numerus="yes">
      <source>{hand}: {n} cards are missing.</source>
      <extracomment>{hand}: {n} card is missing.</extracomment>
      <translation>
        <numerusform>{hand}: nedostaje {n} karta.</numerusform>
        <numerusform>{hand}: nedostaju {n} karte.</numerusform>
        <numerusform>{hand}: nedostaje {n} karata.</numerusform>
      </translation>
    </message>
    <message>
      <source>{key} must be a whole number from {least} to {most}, not {value}</source>
      <translation>{key} mora biti cijeli broj od {least} do {most}, a ne {value}</translation>
    </message>
    <message>
      <source>{key} must be one of {choices}, not {value}</source>
      <translation>{key} mora biti jedno od {choices}, a ne {value}</translation>
    </message>
    <message>
      <source>{move} comes after the end of the deal</source>
      <translation>{move} dolazi nakon kraja dijeljenja</translation>
    </message>
    <message numerus="yes">
      <source>{names} are out, with {target} or more.</source>
      <extracomment>{names} is out, with {target} or more.</extracomment>
      <translation>
        <numerusform>{names} ima {target} ili više i ispada.</numerusform>
        <numerusform>{names} imaju {target} ili više i ispadaju.</numerusform>
        <numerusform>{names} imaju {target} ili više i ispadaju.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} have gone out.</source>
      <extracomment>{names} has gone out.</extracomment>
      <translation>
        <numerusform>{names} izlazi.</numerusform>
        <numerusform>{names} izlaze.</numerusform>
        <numerusform>{names} izlaze.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} have made {feat}.</source>
      <extracomment>{names} has made {feat}.</extracomment>
      <translation>
        <numerusform>{names} ima {feat:acc}.</numerusform>
        <numerusform>{names} imaju {feat:acc}.</numerusform>
        <numerusform>{names} imaju {feat:acc}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} score {points}, for a total of {total}.</source>
      <extracomment>{names} scores {points}, for a total of {total}.</extracomment>
      <translation>
        <numerusform>{names} piše {points} i ukupno ima {total}.</numerusform>
        <numerusform>{names} pišu {points} i ukupno imaju {total}.</numerusform>
        <numerusform>{names} pišu {points} i ukupno imaju {total}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} took the most points</source>
      <extracomment>{names} took the most points</extracomment>
      <translation>
        <numerusform>{names} ima najviše punata</numerusform>
        <numerusform>{names} imaju najviše punata</numerusform>
        <numerusform>{names} imaju najviše punata</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} win the deal</source>
      <extracomment>{names} wins the deal</extracomment>
      <translation>
        <numerusform>{names} dobiva dijeljenje</numerusform>
        <numerusform>{names} dobivaju dijeljenje</numerusform>
        <numerusform>{names} dobivaju dijeljenje</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} win the match</source>
      <extracomment>{names} wins the match</extracomment>
      <translation>
        <numerusform>{names} dobiva partiju</numerusform>
        <numerusform>{names} dobivaju partiju</numerusform>
        <numerusform>{names} dobivaju partiju</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} već postoji. Želiš li zamijeniti tu datoteku?</translation>
    </message>
    <message>
      <source>{name} announced it</source>
      <translation>{name} je ima u akuži</translation>
    </message>
    <message>
      <source>{name} announced {accuso}</source>
      <translation>{name} akužava {accuso:acc}</translation>
    </message>
    <message>
      <source>{name} announced {card}.</source>
      <translation>{name} u akuži ima {card:acc}.</translation>
    </message>
    <message>
      <source>{name} answered the busso with a lower card</source>
      <translation>{name} na „tučem” odgovara slabijom kartom</translation>
    </message>
    <message>
      <source>{name} asked for {suit} by discards</source>
      <translation>{name} odbacivanjem traži {suit:acc}</translation>
    </message>
    <message>
      <source>{name} asks for new cards.</source>
      <translation>{name} traži nove karte.</translation>
    </message>
    <message numerus="yes">
      <source>{name} bids “{bid}”, for {n} points from each.</source>
      <extracomment>{name} bids “{bid}”, for {n} point from each.</extracomment>
      <translation>
        <numerusform>{name} licitira „{bid}”, za {n} punat od svakoga.</numerusform>
        <numerusform>{name} licitira „{bid}”, za {n} punta od svakoga.</numerusform>
        <numerusform>{name} licitira „{bid}”, za {n} punata od svakoga.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} called {card}</source>
      <translation>{name} zove {card:acc}</translation>
    </message>
    <message>
      <source>{name} calls {card}.</source>
      <translation>{name} zove {card:acc}.</translation>
    </message>
    <message>
      <source>{name} cannot also have announced {accuso}</source>
      <translation>{name} ne može akužati i {accuso:acc}</translation>
    </message>
    <message>
      <source>{name} cannot be opened.

{cause}</source>
      <translation>Nije moguće otvoriti {name}.

{cause}</translation>
    </message>
    <message>
      <source>{name} cannot be saved.

{cause}</source>
      <translation>Nije moguće spremiti {name}.

{cause}</translation>
    </message>
    <message>
      <source>{name} cannot have played {card}: {cause}.</source>
      <translation>{name} ne može igrati {card:acc}: {cause}.</translation>
    </message>
    <message>
      <source>{name} chose {words}.</source>
      <translation>{name} bira {words}.</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}).</source>
      <translation>Nije moguće pročitati {name} ({cause}).</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}). It is kept as {kept}, and the game goes on without it.</source>
      <translation>Datoteku {name} nije moguće pročitati ({cause}). Sačuvana je kao {kept}, a igra se nastavlja bez nje.</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}). It is left as it is, and the game goes on without it.</source>
      <translation>Datoteku {name} nije moguće pročitati ({cause}). Ostaje kakva jest, a igra se nastavlja bez nje.</translation>
    </message>
    <message>
      <source>{name} declared an accuso</source>
      <translation>{name} ima prijavljenu akužu</translation>
    </message>
    <message>
      <source>{name} declared {accuso}.</source>
      <translation>{name} akužava {accuso:acc}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} declares {accuso}, for {n} points.</source>
      <extracomment>{name} declares {accuso}, for {n} point.</extracomment>
      <translation>
        <numerusform>{name} akužava {accuso:acc}, za {n} punat.</numerusform>
        <numerusform>{name} akužava {accuso:acc}, za {n} punta.</numerusform>
        <numerusform>{name} akužava {accuso:acc}, za {n} punata.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} did better.</source>
      <translation>{name} ima bolji rezultat.</translation>
    </message>
    <message>
      <source>{name} did not announce {accuso}</source>
      <translation>{name} ne akužava {accuso:acc}</translation>
    </message>
    <message>
      <source>{name} did not declare {accuso}, and so lacks {card}.</source>
      <translation>{name} nema akužu ({accuso}), pa nema ni {card:acc}.</translation>
    </message>
    <message>
      <source>{name} discards a card.</source>
      <translation>{name} odbacuje kartu.</translation>
    </message>
    <message>
      <source>{name} does not look like a sheet of 40, 48 or 52 upright cards in even rows. If each card has its own file, choose the folder.</source>
      <translation>{name} ne izgleda kao arak od 40, 48 ili 52 uspravne karte u pravilnim redovima. Ako svaka karta ima svoju datoteku, odaberi mapu.</translation>
    </message>
    <message>
      <source>{name} draws {card}.</source>
      <translation>{name} peška {card:acc}.</translation>
    </message>
    <message>
      <source>{name} drew it</source>
      <translation>{name} je ima iz talona</translation>
    </message>
    <message>
      <source>{name} drew {card}.</source>
      <translation>{name} ima {card:acc} iz talona.</translation>
    </message>
    <message>
      <source>{name} had a safe chance to play it and did not</source>
      <translation>{name} ne koristi sigurnu priliku da je odigra</translation>
    </message>
    <message>
      <source>{name} had help.</source>
      <translation>{name} igra uz pomoć.</translation>
    </message>
    <message>
      <source>{name} has no {suit} and no {other}.</source>
      <translation>{name} nema ni {suit:gen} ni {other:gen}.</translation>
    </message>
    <message>
      <source>{name} has no {suit}.</source>
      <translation>{name} nema {suit:gen}.</translation>
    </message>
    <message>
      <source>{name} has run out of {suit}</source>
      <translation>{name} više nema {suit:gen}</translation>
    </message>
    <message>
      <source>{name} has {card}.</source>
      <translation>{name} ima {card:acc}.</translation>
    </message>
    <message>
      <source>{name} holds {cards} of {suit}.</source>
      <translation>{name} drži {cards:acc} {suit:gen}.</translation>
    </message>
    <message>
      <source>{name} holds {card}</source>
      <translation>{name} drži {card:acc}</translation>
    </message>
    <message>
      <source>{name} is damaged, or in a format that cannot be read here.</source>
      <translation>Datoteka {name} oštećena je ili je u formatu koji se ovdje ne može pročitati.</translation>
    </message>
    <message>
      <source>{name} is larger than the limit of {limit} MB.</source>
      <translation>Datoteka {name} veća je od dopuštenih {limit} MB.</translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <translation>nedostaje {name}</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>Na redu je {name}.</translation>
    </message>
    <message>
      <source>{name} is {width} × {height} pixels, over the limit of {limit} megapixels.</source>
      <translation>Slika {name} ima {width} × {height} piksela, više od dopuštenih {limit} megapiksela.</translation>
    </message>
    <message>
      <source>{name} knocked in {suit}</source>
      <translation>{name} tuče u {suit:dat}</translation>
    </message>
    <message>
      <source>{name} let the ace of {suit} go</source>
      <translation>{name} propušta asa {suit:gen}</translation>
    </message>
    <message>
      <source>{name} lost a “{bid}”.</source>
      <translation>{name} gubi „{bid}”.</translation>
    </message>
    <message>
      <source>{name} made a “{bid}”.</source>
      <translation>{name} dobiva „{bid}”.</translation>
    </message>
    <message>
      <source>{name} now plays {card}.</source>
      <translation>{name} sada igra {card:acc}.</translation>
    </message>
    <message>
      <source>{name} opened {suit}</source>
      <translation>{name} otvara {suit:acc}</translation>
    </message>
    <message>
      <source>{name} opened {suit} without knocking</source>
      <translation>{name} otvara {suit:acc}, ali ne tuče</translation>
    </message>
    <message>
      <source>{name} passes.</source>
      <translation>{name} kaže „dalje”.</translation>
    </message>
    <message>
      <source>{name} picks packet {number}.</source>
      <translation>{name} bira hrpicu {number}.</translation>
    </message>
    <message>
      <source>{name} plays {card} and says “{signal}”.</source>
      <translation>{name} igra {card:acc} i kaže „{signal}”.</translation>
    </message>
    <message>
      <source>{name} plays {card}.</source>
      <translation>{name} igra {card:acc}.</translation>
    </message>
    <message>
      <source>{name} plucks {card}.</source>
      <translation>{name} čupa {card:acc}.</translation>
    </message>
    <message>
      <source>{name} probably has {card}.</source>
      <translation>{name} vjerojatno ima {card:acc}.</translation>
    </message>
    <message>
      <source>{name} said “{signal}” in {suit}</source>
      <translation>{name} kaže „{signal}” u {suit:dat}</translation>
    </message>
    <message>
      <source>{name} said “{signal}” in {suit}.</source>
      <translation>{name} kaže „{signal}” u {suit:dat}.</translation>
    </message>
    <message>
      <source>{name} says “{words}”.</source>
      <translation>{name} kaže „{words}”.</translation>
    </message>
    <message>
      <source>{name} scored {points}.</source>
      <translation>{name} upisuje {points}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scores {n} points</source>
      <extracomment>{name} scores {n} point</extracomment>
      <translation>
        <numerusform>{name} piše {n} punat</numerusform>
        <numerusform>{name} piše {n} punta</numerusform>
        <numerusform>{name} piše {n} punata</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} showed out of {suit} in trick {number}</source>
      <translation>{name} u {number}. ruci više nema {suit:gen}</translation>
    </message>
    <message>
      <source>{name} showed {card} to lead first</source>
      <translation>{name} otvara jer ima {card:acc}</translation>
    </message>
    <message>
      <source>{name} signalled more {suit} in trick {number}</source>
      <translation>{name} u {number}. ruci javlja da ima još {suit:gen}</translation>
    </message>
    <message>
      <source>{name} signalled no more {suit} in trick {number}</source>
      <translation>{name} u {number}. ruci javlja da više nema {suit:gen}</translation>
    </message>
    <message>
      <source>{name} takes the trick.</source>
      <translation>{name} uzima ruku.</translation>
    </message>
    <message>
      <source>{name} threw {suit} away</source>
      <translation>{name} odbacuje {suit:acc}</translation>
    </message>
    <message>
      <source>{name} turns up {card}.</source>
      <translation>{name} okreće {card:acc}.</translation>
    </message>
    <message>
      <source>{name} was dealt a hand poor enough to throw in</source>
      <translation>{name} ima karte tako slabe da se smiju vratiti</translation>
    </message>
    <message>
      <source>{name} was dealt less than one point.</source>
      <translation>{name} u kartama ima manje od jednog punta.</translation>
    </message>
    <message>
      <source>{name} was dealt {accuso}, which is not listed</source>
      <translation>{name} ima {accuso:acc}, a to nije navedeno</translation>
    </message>
    <message>
      <source>{name}, after you</source>
      <translation>{name}, poslije tebe</translation>
    </message>
    <message>
      <source>{name}, before you</source>
      <translation>{name}, prije tebe</translation>
    </message>
    <message>
      <source>{name}, opposite</source>
      <translation>{name}, nasuprot</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number}. od {count}</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number} %</translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation>
        <numerusform>{n} karta</numerusform>
        <numerusform>{n} karte</numerusform>
        <numerusform>{n} karata</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards are missing: {cards}.</source>
      <extracomment>{n} card is missing: {cards}.</extracomment>
      <translation>
        <numerusform>Nedostaje {n} karta: {cards}.</numerusform>
        <numerusform>Nedostaju {n} karte: {cards}.</numerusform>
        <numerusform>Nedostaje {n} karata: {cards}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation>
        <numerusform>još {n} karta</numerusform>
        <numerusform>još {n} karte</numerusform>
        <numerusform>još {n} karata</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days</source>
      <extracomment>{n} day</extracomment>
      <translation>
        <numerusform>{n} dan</numerusform>
        <numerusform>{n} dana</numerusform>
        <numerusform>{n} dana</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} dan zaredom</numerusform>
        <numerusform>{n} dana zaredom</numerusform>
        <numerusform>{n} dana zaredom</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} deals</source>
      <extracomment>{n} deal</extracomment>
      <translation>
        <numerusform>{n} dijeljenje</numerusform>
        <numerusform>{n} dijeljenja</numerusform>
        <numerusform>{n} dijeljenja</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} from each</source>
      <extracomment>{n} from each</extracomment>
      <translation>
        <numerusform>{n} od svakoga</numerusform>
        <numerusform>{n} od svakoga</numerusform>
        <numerusform>{n} od svakoga</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} losses</source>
      <extracomment>{n} loss</extracomment>
      <translation>
        <numerusform>{n} poraz</numerusform>
        <numerusform>{n} poraza</numerusform>
        <numerusform>{n} poraza</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches could not be saved ({cause}). If you quit now, your latest moves in them are lost.</source>
      <extracomment>{n} match could not be saved ({cause}). If you quit now, your latest moves in it are lost.</extracomment>
      <translation>
        <numerusform>Nije moguće spremiti {n} partiju ({cause}). Ako sada izađeš, tvoji se zadnji potezi gube.</numerusform>
        <numerusform>Nije moguće spremiti {n} partije ({cause}). Ako sada izađeš, tvoji se zadnji potezi u njima gube.</numerusform>
        <numerusform>Nije moguće spremiti {n} partija ({cause}). Ako sada izađeš, tvoji se zadnji potezi u njima gube.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches to go</source>
      <extracomment>{n} match to go</extracomment>
      <translation>
        <numerusform>Još {n} partija</numerusform>
        <numerusform>Još {n} partije</numerusform>
        <numerusform>Još {n} partija</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches were recovered.</source>
      <extracomment>{n} match was recovered.</extracomment>
      <translation>
        <numerusform>Spašena je {n} partija.</numerusform>
        <numerusform>Spašene su {n} partije.</numerusform>
        <numerusform>Spašeno je {n} partija.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} igrač</numerusform>
        <numerusform>{n} igrača</numerusform>
        <numerusform>{n} igrača</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} punat</numerusform>
        <numerusform>{n} punta</numerusform>
        <numerusform>{n} punata</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} positions wait for another try.</source>
      <extracomment>{n} position waits for another try.</extracomment>
      <translation>
        <numerusform>{n} situacija čeka novi pokušaj.</numerusform>
        <numerusform>{n} situacije čekaju novi pokušaj.</numerusform>
        <numerusform>{n} situacija čeka novi pokušaj.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} times in 10</source>
      <extracomment>once in 10</extracomment>
      <translation>
        <numerusform>u {n} od 10 slučajeva</numerusform>
        <numerusform>u {n} od 10 slučajeva</numerusform>
        <numerusform>u {n} od 10 slučajeva</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} times in 100</source>
      <extracomment>once in 100</extracomment>
      <translation>
        <numerusform>u {n} od 100 slučajeva</numerusform>
        <numerusform>u {n} od 100 slučajeva</numerusform>
        <numerusform>u {n} od 100 slučajeva</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} tricks</source>
      <extracomment>{n} trick</extracomment>
      <translation>
        <numerusform>{n} ruka</numerusform>
        <numerusform>{n} ruke</numerusform>
        <numerusform>{n} ruku</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} were hard to find.</source>
      <extracomment>{n} was hard to find.</extracomment>
      <translation>
        <numerusform>Teško vidljivih: {n}.</numerusform>
        <numerusform>Teško vidljivih: {n}.</numerusform>
        <numerusform>Teško vidljivih: {n}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} wins</source>
      <extracomment>{n} win</extracomment>
      <translation>
        <numerusform>{n} pobjeda</numerusform>
        <numerusform>{n} pobjede</numerusform>
        <numerusform>{n} pobjeda</numerusform>
      </translation>
    </message>
    <message>
      <source>{order}, from row {row}, column {column}</source>
      <translation>{order}, od retka {row} i stupca {column}</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} i {last}|gen={others:gen} i {last:gen}|acc={others:acc} i {last:acc}|dat={others:dat} i {last:dat}|ins={others:ins} i {last:ins}</translation>
    </message>
    <message>
      <source>{other} can wait. First lead {best} to draw out the 3, which makes your ace good.</source>
      <translation>{other} može čekati. Prvo otvori {best:ins} da izvučeš tricu, pa tvoj as postaje najjači.</translation>
    </message>
    <message>
      <source>{other} gives up help that this hand needs. {best} wins the deal more often.</source>
      <translation>{other} se odriče pomoći koja ovim kartama treba. {best} češće dobiva dijeljenje.</translation>
    </message>
    <message>
      <source>{other} has {card} as cover, and can wait. First throw {best}, which could win a trick.</source>
      <translation>{other} ima {card:acc} kao zaklon i može čekati. Prvo odbaci {best:acc}, jer ta karta može uzeti ruku.</translation>
    </message>
    <message>
      <source>{other} has {card} as cover, and can wait. Throw {best}: you cannot duck so well in that suit.</source>
      <translation>{other} ima {card:acc} kao zaklon i može čekati. Odbaci {best:acc}: u toj se boji teže podvlačiš.</translation>
    </message>
    <message>
      <source>{other} is guarded, so it needs no saving yet, and can take a trick of its own. Play {best}.</source>
      <translation>{other} ima pratnju, pa ga još ne treba spašavati: može sam uzeti ruku. Igraj {best:acc}.</translation>
    </message>
    <message>
      <source>{other} is sound, and {best} is only a little better.</source>
      <translation>{other} je u redu, a {best} donosi tek malo više.</translation>
    </message>
    <message>
      <source>{other} may win, and a player with no {suit} can throw the ace of batons on it. Lead {best}.</source>
      <translation>{other} može uzeti ruku, a netko bez {suit:gen} može na nju baciti asa baštona. Otvori {best:ins}.</translation>
    </message>
    <message>
      <source>{other} would probably be captured. Give up the lead with {best}, which is worth nothing.</source>
      <translation>{other:acc} bi vjerojatno uhvatili. Prepusti igru {best:ins}: to je lišina.</translation>
    </message>
    <message>
      <source>{other} would probably win the trick, and count against you. Stay under with {best}.</source>
      <translation>{other} bi vjerojatno uzeo ruku i ostao tebi. Podvuci se {best:ins}.</translation>
    </message>
    <message>
      <source>{own} against {others}</source>
      <translation>{own} prema {others}</translation>
    </message>
    <message>
      <source>{path} could not be written ({cause}).</source>
      <translation>Nije moguće zapisati {path} ({cause}).</translation>
    </message>
    <message>
      <source>{played} and {best} are equal here: either will do.</source>
      <translation>Ovdje je svejedno igra li se {played} ili {best}.</translation>
    </message>
    <message>
      <source>{played} costs no points, but partner would expect {best}.</source>
      <translation>{played} ne stoji punata, ali partner očekuje {best:acc}.</translation>
    </message>
    <message>
      <source>{points} of {goal}</source>
      <translation>{points} od {goal}</translation>
    </message>
    <message>
      <source>{points} with {choice}</source>
      <translation>{points} uz {choice}</translation>
    </message>
    <message>
      <source>{ranks} of {suit}</source>
      <translation>{ranks} {suit:gen}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} {suit:gen}|gen={rank:gen} {suit:gen}|acc={rank:acc} {suit:gen}|dat={rank:dat} {suit:gen}|ins={rank:ins} {suit:gen}</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{solved} of {count}</source>
      <translation>{solved} od {count}</translation>
    </message>
    <message>
      <source>{tally} solved</source>
      <translation>Riješeno {tally}</translation>
    </message>
    <message>
      <source>{total}, out</source>
      <translation>{total}, ispada</translation>
    </message>
    <message>
      <source>{value} is not a card (rank A 2-7 F C R, then suit d c s b)</source>
      <translation>{value} nije karta (najprije A 2-7 F C R, zatim boja d c s b)</translation>
    </message>
    <message>
      <source>{value} is not a decision</source>
      <translation>{value} nije odluka</translation>
    </message>
    <message>
      <source>{value} is not a signal (choose {choices})</source>
      <translation>{value} nije znak (odaberi {choices})</translation>
    </message>
    <message>
      <source>{value} is not an accuso</source>
      <translation>{value} nije akuža</translation>
    </message>
    <message>
      <source>{value} is not known to this version</source>
      <translation>ova verzija ne poznaje {value}</translation>
    </message>
    <message>
      <source>{won} won ({shared} shared), {lost} lost</source>
      <translation>dobiveno {won} (podijeljeno {shared}), izgubljeno {lost}</translation>
    </message>
    <message>
      <source>{won} won, {lost} lost</source>
      <translation>dobiveno {won}, izgubljeno {lost}</translation>
    </message>
    <message>
      <source>“{signal}” cannot have gone with {card}: {cause}.</source>
      <translation>„{signal}” ne ide uz {card:acc}: {cause}.</translation>
    </message>
    <message>
      <source>“{signal}” needs another card of the suit</source>
      <translation>Za „{signal}” ti treba još jedna karta te boje</translation>
    </message>
    <message>
      <source>“{signal}” needs your last card of the suit</source>
      <translation>„{signal}” ide samo uz zadnju kartu u boji</translation>
    </message>
    <message>
      <source>“{signal}” shows more {suit}, but no 3, 2 or ace.</source>
      <translation>„{signal}” pokazuje da ima još {suit:gen}, ali bez trice, duje i asa.</translation>
    </message>
    <message>
      <source>“{signal}” shows the last card in {suit}.</source>
      <translation>„{signal}” pokazuje zadnju kartu u {suit:dat}.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} asks their partner for the best card of {suit}.</source>
      <translation>„{signal}”: {name} traži od partnera najjaču kartu {suit:gen}.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} asks you to play your best card of {suit}, and to return the suit.</source>
      <translation>„{signal}”: {name} traži tvoju najjaču kartu {suit:gen} i da vratiš boju.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} has more {suit}, but not the top ones.</source>
      <translation>„{signal}”: {name} ima još {suit:gen}, ali ne najjače.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} has no more {suit}.</source>
      <translation>„{signal}”: {name} više nema {suit:gen}.</translation>
    </message>
    <message>
      <source>“{text}” is not a card.</source>
      <translation>„{text}” nije karta.</translation>
    </message>
    <message>
      <source>“{words}”</source>
      <translation>„{words}”</translation>
    </message>
  </context>
</TS>
