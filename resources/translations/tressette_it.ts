<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
  <context>
    <name>tressette</name>
    <message>
      <source>"{found}" is not allowed here; the rules impose "{expected}"</source>
      <translation>"{found}" qui non è ammesso; le regole impongono "{expected}"</translation>
    </message>
    <message>
      <source>&amp;About Tressette</source>
      <translation>Informazioni su &amp;Tressette</translation>
    </message>
    <message>
      <source>&amp;Accusi</source>
      <translation>&amp;Accuse</translation>
    </message>
    <message>
      <source>&amp;Back</source>
      <translation>In&amp;dietro</translation>
    </message>
    <message>
      <source>&amp;Club</source>
      <translation>&amp;Circolo</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;File</translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation>Schermo &amp;intero</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>&amp;Gioco</translation>
    </message>
    <message>
      <source>&amp;Game Log</source>
      <translation>C&amp;ronaca</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Aiuto</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>&amp;Consiglio</translation>
    </message>
    <message>
      <source>&amp;Import Deck…</source>
      <translation>&amp;Importa mazzo…</translation>
    </message>
    <message>
      <source>&amp;Key to the Table</source>
      <translation>&amp;Legenda del tavolo</translation>
    </message>
    <message>
      <source>&amp;Last Trick</source>
      <translation>&amp;Ultima presa</translation>
    </message>
    <message>
      <source>&amp;Learn to Play…</source>
      <translation>&amp;Impara a giocare…</translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation>Se&amp;nza audio</translation>
    </message>
    <message>
      <source>&amp;New Match…</source>
      <translation>&amp;Nuova partita…</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Apri…</translation>
    </message>
    <message>
      <source>&amp;Preferences…</source>
      <translation>&amp;Preferenze…</translation>
    </message>
    <message>
      <source>&amp;Puzzles…</source>
      <translation>&amp;Problemi…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Esci</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>Ri&amp;peti</translation>
    </message>
    <message>
      <source>&amp;Rules and Keys</source>
      <translation>&amp;Regole e tasti</translation>
    </message>
    <message>
      <source>&amp;Score Sheet</source>
      <translation>&amp;Segnapunti</translation>
    </message>
    <message>
      <source>&amp;Tournament…</source>
      <translation>&amp;Torneo…</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annulla</translation>
    </message>
    <message>
      <source>&amp;Unfinished Matches…</source>
      <translation>Par&amp;tite in sospeso…</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Visualizza</translation>
    </message>
    <message>
      <source>&amp;Where Are the Cards?</source>
      <translation>&amp;Dove sono le carte?</translation>
    </message>
    <message>
      <source>&amp;Your Rating…</source>
      <translation>La tua &amp;valutazione…</translation>
    </message>
    <message>
      <source>1st</source>
      <translation>1º</translation>
    </message>
    <message>
      <source>2nd</source>
      <translation>2º</translation>
    </message>
    <message>
      <source>3rd</source>
      <translation>3º</translation>
    </message>
    <message>
      <source>3s, 2s and courts, ⅓ each</source>
      <translation>3, 2 e figure, ⅓ l’una</translation>
    </message>
    <message>
      <source>4th</source>
      <translation>4º</translation>
    </message>
    <message>
      <source>5th</source>
      <translation>5º</translation>
    </message>
    <message>
      <source>6th</source>
      <translation>6º</translation>
    </message>
    <message>
      <source>7th</source>
      <translation>7º</translation>
    </message>
    <message>
      <source>8th</source>
      <translation>8º</translation>
    </message>
    <message>
      <source>A 3 or a 2 is worth only a third. Its real work is to catch an ace. While the ace is out, let a cheap trick go and keep the card that beats it. But when the ace has no guard left, play from the top and it must fall.</source>
      <translation>Un 3 o un 2 vale solo un terzo. Il suo vero mestiere è mangiare l’asso. Finché l’asso è in giro, lascia andare le prese povere e tieni il pezzo che lo batte. Ma quando l’asso è rimasto secco, gioca dall’alto e fallo cadere.</translation>
    </message>
    <message>
      <source>A Lower Card…</source>
      <translation>Una carta più bassa…</translation>
    </message>
    <message>
      <source>A baton would have run into the ace, and the rest of the suit behind it. A low sword risks nothing, and lets your partner in.</source>
      <translation>Un bastone finiva sotto l’asso, con tutto il palo dietro. Una scartina di spade non rischia niente, e fa entrare il compagno.</translation>
    </message>
    <message>
      <source>A blank is led, and you are second. The 2 of swords could lose to the 3, or win nothing but blanks. So a low sword goes.</source>
      <translation>Escono con una scartina e tu sei secondo. Il 2 di spade può finire sotto il 3, o prendere solo scartine. Quindi si sta bassi.</translation>
    </message>
    <message>
      <source>A busso asks for the best card, so the 3 or the 2 may well come next. Your ace can wait for a safer moment.</source>
      <translation>Il busso chiama la carta migliore, e il 3 o il 2 possono arrivare subito. Il tuo asso può aspettare un momento più sicuro.</translation>
    </message>
    <message>
      <source>A busso asks for two things, and you have done only the first.</source>
      <translation>Il busso chiede due cose, e hai fatto solo la prima.</translation>
    </message>
    <message>
      <source>A busso asks for your best card. Anything lower would have let the last player’s ace win.</source>
      <translation>Il busso chiama la carta migliore. Con una più bassa, l’ultimo avrebbe fatto l’asso.</translation>
    </message>
    <message>
      <source>A cappotto wins the match</source>
      <translation>Il cappotto vince la partita</translation>
    </message>
    <message>
      <source>A card loses only if somebody holds a higher one of its suit.</source>
      <translation>Una carta va sotto solo se qualcuno ne ha una più alta dello stesso palo.</translation>
    </message>
    <message>
      <source>A card that matters to the advice</source>
      <translation>Una carta che conta per il consiglio</translation>
    </message>
    <message>
      <source>A chiamare</source>
      <translation>A chiamare</translation>
    </message>
    <message>
      <source>A court card is worth a third. Give a blank instead.</source>
      <translation>Una figura vale un terzo. Dai piuttosto una scartina.</translation>
    </message>
    <message>
      <source>A cup is allowed, and you will play one in a moment. First try the marked card: no harm will come of it.</source>
      <translation>Una carta di coppe va bene, e la giocherai tra un attimo. Prima prova quella indicata: non succede niente di male.</translation>
    </message>
    <message>
      <source>A deal number is a whole number of at most {digits} digits.</source>
      <translation>Il numero di una smazzata è un intero di {digits} cifre al massimo.</translation>
    </message>
    <message>
      <source>A deal that you set up is kept here until you delete it.</source>
      <translation>Una smazzata che imposti resta qui finché non la elimini.</translation>
    </message>
    <message>
      <source>A deck needs forty frames, and this grid has {count}. Add rows or columns.</source>
      <translation>Per un mazzo servono quaranta riquadri e questa griglia ne ha {count}. Aggiungi righe o colonne.</translation>
    </message>
    <message>
      <source>A finished trick stays for</source>
      <translation>La presa resta in tavola</translation>
    </message>
    <message>
      <source>A first discard rejects that suit. Do not lead what your partner throws; lead what the opponents throw.</source>
      <translation>Il primo scarto è un rifiuto di quel palo. Non uscire dove scarta il compagno; esci dove scartano gli avversari.</translation>
    </message>
    <message>
      <source>A first discard says “not this suit”. Two in one suit ask for it: low then high on your own side’s tricks, high then low on the opponents’. When you have nothing good to lead, go where your partner may be strong, never where an opponent knocked, and risk as little as you can.</source>
      <translation>Il primo scarto è di rifiuto: «non questo palo». Due scarti nello stesso palo lo chiamano: basso e poi alto sulle prese vostre, alto e poi basso su quelle degli avversari. Quando non hai una buona uscita, vai dove il compagno può essere forte, mai dove ha bussato un avversario, e rischia il meno possibile.</translation>
    </message>
    <message>
      <source>A folder or a zip with a picture for each card,
or one picture with all the cards in rows.</source>
      <translation>Una cartella o uno zip con un’immagine per ogni carta,
oppure una sola immagine con tutte le carte disposte in righe.</translation>
    </message>
    <message>
      <source>A game for two. Each of you picks two of four packets as a hand. The rest lie on the table with the top card up, to be played from there or plucked into the hand.</source>
      <translation>Un gioco per due. Ognuno sceglie come mano due dei suoi quattro mazzetti. Gli altri restano sul tavolo con la prima carta scoperta, da giocare di lì o da spizzicare.</translation>
    </message>
    <message>
      <source>A good start. Take 6 points, and each opponent pays you 1. Fall short, and you pay 1 to each. Try to keep a winner for the last trick, which brings a point and the monte.</source>
      <translation>Buon inizio. Se fai 6 punti, ogni avversario te ne paga 1. Se non ci arrivi, ne paghi 1 a ciascuno. Cerca di tenere una carta vincente per l’ultima presa, che porta un punto e il monte.</translation>
    </message>
    <message>
      <source>A grid can have {limit} frames at most, and this one has {count}.</source>
      <translation>Una griglia può avere al massimo {limit} riquadri e questa ne ha {count}.</translation>
    </message>
    <message>
      <source>A hand under one point may be thrown in</source>
      <translation>Con meno di un punto si può andare a monte</translation>
    </message>
    <message>
      <source>A higher card may take it.</source>
      <translation>Una carta più alta può prenderla.</translation>
    </message>
    <message>
      <source>A higher coin, but not one of your winners: the 6.</source>
      <translation>Ci vuole una carta di denari più alta, ma non una di quelle che prendono: il 6.</translation>
    </message>
    <message>
      <source>A later player may well beat {best}, so be rid of it now. Keep {other} to duck later.</source>
      <translation>Chi gioca dopo può ben superare {best}, quindi liberatene ora. Tieni {other} per andare sotto più tardi.</translation>
    </message>
    <message>
      <source>A likely deal</source>
      <translation>Una smazzata probabile</translation>
    </message>
    <message>
      <source>A lone card is tempting, but it opens a suit for the opponents. You have six swords with the 2 and the ace: knock with the 2, which either wins or draws the 3.</source>
      <translation>La carta secca tenta, ma apre il palo agli avversari. Hai sei spade col ventotto, 2 e asso: bussa col 2, che prende oppure fa uscire il 3.</translation>
    </message>
    <message>
      <source>A match that you leave for another is kept here until you finish it.</source>
      <translation>Una partita che lasci per un’altra resta qui finché non la finisci.</translation>
    </message>
    <message>
      <source>A monte!</source>
      <translation>A monte!</translation>
    </message>
    <message>
      <source>A new deal. Cards speak too, when you cannot follow suit. Your first discard tells your partner not to lead that suit. But two low cards of one suit, in the right order, ask for it.</source>
      <translation>Nuova smazzata. Anche le carte parlano, quando non puoi rispondere al palo. Il primo scarto dice al compagno di non uscire in quel palo. Ma due scartine dello stesso palo, nell’ordine giusto, lo chiamano.</translation>
    </message>
    <message>
      <source>A numbered deal</source>
      <translation>Smazzata numerata</translation>
    </message>
    <message>
      <source>A packet with an ace, 2 or 3 on top can stay on the table, since you will pluck that card anyway. Play from your packets early, to free the cards beneath. Look at your opponent’s tops before you lead.</source>
      <translation>Un mazzetto con un asso, un 2 o un 3 in cima può restare in tavola, perché quella carta la spizzichi comunque. Gioca presto dai mazzetti, per liberare le carte sotto. Prima di uscire guarda le carte scoperte dell’avversario.</translation>
    </message>
    <message>
      <source>A partner who knocks has a long suit, and your job is to help it run. Give your best card. If it wins, take any sure winners and lead the suit back, and do so again whenever you get in. Never be left with one high card that blocks it.</source>
      <translation>Il compagno che bussa ha un palo lungo, e tu devi aiutarlo a correre. Rispondi con la carta migliore. Se prende, incassa le franche e torna al palo, e tornaci ogni volta che sei di mano. Non restare mai con una carta alta secca che lo blocca.</translation>
    </message>
    <message>
      <source>A picture could not be converted. Nothing was changed.</source>
      <translation>Impossibile convertire un’immagine. Non è stato modificato nulla.</translation>
    </message>
    <message>
      <source>A player is out at</source>
      <translation>Si va fuori a</translation>
    </message>
    <message>
      <source>A player who has 51 at the end of a deal is out. The match ends there, and the lowest total wins. Equal lowest totals share the win.</source>
      <translation>Chi ha 51 alla fine di una smazzata è fuori. La partita finisce lì, e vince il totale più basso. A pari totale la vittoria è condivisa.</translation>
    </message>
    <message>
      <source>A player who scores all 21 points of a deal has made a sola, and does not add them. Instead, each of the others gets 21.</source>
      <translation>Chi fa tutti i 21 punti di una smazzata ha fatto sola, e non li segna. Ne segna invece 21 ciascuno degli altri.</translation>
    </message>
    <message>
      <source>A player who takes a trick wins at once if, after both have drawn, their total, accusi and whole points taken reach the target. Nobody scores the last trick.</source>
      <translation>Chi fa una presa vince subito se, dopo che entrambi hanno pescato, il suo totale, le accuse e i punti interi presi raggiungono il traguardo. L’ultima presa non va a nessuno.</translation>
    </message>
    <message>
      <source>A puzzle</source>
      <translation>Un problema</translation>
    </message>
    <message>
      <source>A sample of the table</source>
      <translation>Un’anteprima del tavolo</translation>
    </message>
    <message>
      <source>A short lesson, labelled cards and gentle company.</source>
      <translation>Una breve lezione, carte con indici e punti, avversari miti.</translation>
    </message>
    <message>
      <source>A side loses its accusi unless its cards and the last trick make a whole point. This also holds when a side goes out.</source>
      <translation>Una coppia perde le accuse se con le carte e l’ultima presa non fa un punto intero. Vale anche quando ci si chiama fuori.</translation>
    </message>
    <message>
      <source>A side that takes a trick wins at once if its total, accusi and whole points taken reach the target, even if the other side has more. Nobody scores the last trick.</source>
      <translation>La coppia che fa una presa vince subito se il suo totale, le accuse e i punti interi presi raggiungono il traguardo, anche se l’altra ne ha di più. L’ultima presa non va a nessuno.</translation>
    </message>
    <message>
      <source>A side that takes all ten tricks wins the match at once, whatever the score.</source>
      <translation>La coppia che fa tutte e dieci le prese vince subito la partita, qualunque sia il punteggio.</translation>
    </message>
    <message>
      <source>A signal is no use when the others have none of the suit, when your partner is known to have none, or on the last trick.</source>
      <translation>Un segnale non serve se gli altri non hanno più quel palo, se si sa che il compagno non ne ha, o all’ultima presa.</translation>
    </message>
    <message>
      <source>A sola is threatened, and {other} helps it along. Play {best}.</source>
      <translation>C’è pericolo di sola, e {other} la favorisce. Gioca {best}.</translation>
    </message>
    <message>
      <source>A sola is threatened. Go up with {best}: one small trick can stop the sola.</source>
      <translation>C’è pericolo di sola. Sali con {best}: basta una piccola presa per fermarla.</translation>
    </message>
    <message>
      <source>A sola is threatened. Keep {other}, which can stop the sola, and play {best}.</source>
      <translation>C’è pericolo di sola. Tieni {other}, che può fermarla, e gioca {best}.</translation>
    </message>
    <message>
      <source>A sola is threatened. Play {best}, so that {card} can take a trick and stop it.</source>
      <translation>C’è rischio di sola. Gioca {best}, così {card} può fare una presa e fermarla.</translation>
    </message>
    <message>
      <source>A suit that you lack is a way to be rid of bad cards, so empty a short suit early. Then throw what is likely to cost most. A high card with low ones beneath it can wait, since they cover it. A bare one cannot.</source>
      <translation>Un palo in cui sei piombo serve a scaricare i carichi, quindi piombati presto in un palo corto. Poi butta quello che rischia di costarti di più. Una carta alta con delle basse sotto è coperta e può aspettare. Una secca no.</translation>
    </message>
    <message>
      <source>A sword says “not swords”, and costs nothing. A baton would have warned your partner off your best suit.</source>
      <translation>Una carta di spade dice «non spade», e non costa niente. Un bastone avrebbe rifiutato proprio il tuo palo migliore.</translation>
    </message>
    <message>
      <source>A trend shows from {count} on.</source>
      <translation>L’andamento compare quando sono almeno {count}.</translation>
    </message>
    <message>
      <source>A whole deal</source>
      <translation>Una smazzata intera</translation>
    </message>
    <message>
      <source>A whole point is home, and the 3 and the 2 have no ace left to catch.</source>
      <translation>Un punto intero è a casa, e il 3 e il 2 non hanno più l’asso da mangiare.</translation>
    </message>
    <message>
      <source>About Tressette</source>
      <translation>Informazioni su Tressette</translation>
    </message>
    <message>
      <source>Accusi</source>
      <translation>Accuse</translation>
    </message>
    <message>
      <source>Accusi +{points}</source>
      <translation>Accuse +{points}</translation>
    </message>
    <message>
      <source>Accusi are announced</source>
      <translation>Si accusa</translation>
    </message>
    <message>
      <source>Accusi are announced for everyone when the first trick ends, and the card just played still counts. They add up, and one card may serve in two. The suits are named, so everybody learns where those cards are.</source>
      <translation>Le accuse di tutti si dichiarano alla fine della prima presa, e la carta appena giocata conta ancora. Si sommano, e una carta può servire per due. Si dice anche il palo, così tutti sanno dove sono quelle carte.</translation>
    </message>
    <message>
      <source>Accusi count only with a point in cards</source>
      <translation>Le accuse valgono solo se si fa almeno un punto</translation>
    </message>
    <message>
      <source>Accusi score</source>
      <translation>Le accuse contano</translation>
    </message>
    <message>
      <source>Accusi…</source>
      <translation>Accuse…</translation>
    </message>
    <message>
      <source>Ace of batons</source>
      <translation>Asso di bastoni</translation>
    </message>
    <message>
      <source>Aces</source>
      <translation>Assi</translation>
    </message>
    <message>
      <source>Add a point to the trick.</source>
      <translation>Aggiungi un punto alla presa.</translation>
    </message>
    <message>
      <source>Add {worth} to the others</source>
      <translation>Dai {worth} agli altri</translation>
    </message>
    <message>
      <source>Adjust Grid…</source>
      <translation>Regola la griglia…</translation>
    </message>
    <message>
      <source>After</source>
      <translation>Dopo</translation>
    </message>
    <message>
      <source>After each trick the winner draws a card, and then the other player does. Every card drawn is shown to both, so a good memory pays.</source>
      <translation>Dopo ogni presa pesca prima chi ha preso, poi l’altro. Ogni carta pescata si mostra, quindi la memoria paga.</translation>
    </message>
    <message>
      <source>After nine deals the highest total wins. No rule book that we found settles the number of deals, the showing of the monte in a solo, or the tripling, so these are our own choices.</source>
      <translation>Dopo nove smazzate vince il totale più alto. Nessun regolamento che abbiamo trovato stabilisce quante siano le smazzate, se nel solo si mostri il monte o quando si triplichi, quindi sono scelte nostre.</translation>
    </message>
    <message>
      <source>After that, each card that you draw scores every combination that it completes in your hand. So three aces score 3, and drawing the fourth while you still hold them scores 4 more.</source>
      <translation>Poi ogni carta che peschi ti dà i punti di ogni combinazione che completa nella tua mano. Così tre assi valgono 3, e pescare il quarto mentre li hai ancora ne vale altri 4.</translation>
    </message>
    <message>
      <source>After the first trick</source>
      <translation>Dopo la prima presa</translation>
    </message>
    <message>
      <source>After you: you defend</source>
      <translation>Dopo di te: difendi</translation>
    </message>
    <message>
      <source>Again you hold the 3 of batons, but this time you are last.</source>
      <translation>Hai di nuovo il 3 di bastoni, ma stavolta giochi per ultimo.</translation>
    </message>
    <message>
      <source>Against {opponents}</source>
      <translation>Contro {opponents}</translation>
    </message>
    <message>
      <source>All else is as in {game}, whose rules follow.</source>
      <translation>Tutto il resto è come nel {game}, di cui seguono le regole.</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Tutti i file</translation>
    </message>
    <message>
      <source>All forty cards were recognised.</source>
      <translation>Tutte e quaranta le carte sono state riconosciute.</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Tutti i giochi</translation>
    </message>
    <message>
      <source>All levels</source>
      <translation>Tutti i livelli</translation>
    </message>
    <message>
      <source>All matches</source>
      <translation>Tutte le partite</translation>
    </message>
    <message>
      <source>All ten tricks with a guide, and then your first match.</source>
      <translation>Dieci prese con una guida, e poi la tua prima partita.</translation>
    </message>
    <message>
      <source>All the other {suit} have been played.</source>
      <translation>A {suit} non c’è più nulla in giro.</translation>
    </message>
    <message>
      <source>All these games use the Italian pack: forty cards in four suits. No suit outranks another, and there are no trumps.</source>
      <translation>Tutti questi giochi usano il mazzo italiano: quaranta carte in quattro pali. Nessun palo vale più di un altro, e non c’è briscola.</translation>
    </message>
    <message>
      <source>Already played in {suit}: {cards}.</source>
      <translation>Carte già uscite a {suit}: {cards}.</translation>
    </message>
    <message>
      <source>Also known as Calabresella. Three players bid for the right to play alone against the other two, with or without the four cards of the monte. Six points of the eleven win the deal.</source>
      <translation>Detto anche Calabresella. In tre si fa l’asta per giocare da soli contro gli altri due, con o senza le quattro carte del monte. Sei punti su undici vincono la smazzata.</translation>
    </message>
    <message>
      <source>Also on offer: {files}</source>
      <translation>Si può scegliere anche: {files}</translation>
    </message>
    <message>
      <source>Always</source>
      <translation>Sempre</translation>
    </message>
    <message>
      <source>Always add to the others</source>
      <translation>Aggiungi sempre agli altri</translation>
    </message>
    <message>
      <source>An Ace, a 2 or a 3…</source>
      <translation>Un asso, un 2 o un 3…</translation>
    </message>
    <message>
      <source>An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point.</source>
      <translation>L’asso vale un punto; i 3, i 2 e le figure un terzo l’uno; l’ultima presa un altro punto.</translation>
    </message>
    <message>
      <source>An ace is worth one point. Each 3, 2 and court card is worth a third of a point. The 4, 5, 6 and 7 are blanks, worth nothing.</source>
      <translation>L’asso vale un punto. I 3, i 2 e le figure valgono un terzo di punto l’uno. Il 4, il 5, il 6 e il 7 sono scartine e non valgono nulla.</translation>
    </message>
    <message>
      <source>An ace is worth three court cards, but the 3 and the 2 both beat it. Play it when it is safe: when you are last and it wins, or on a trick that your partner is sure to take. On the opponents’ tricks, give nothing.</source>
      <translation>Un asso vale tre figure, ma il 3 e il 2 lo mangiano. Giocalo quando è al sicuro: se sei ultimo di mano e prende, oppure caricalo su una presa certa del compagno. Sulle prese degli avversari, solo scartine.</translation>
    </message>
    <message>
      <source>An ace is worth three times as much as the cards that beat it. Keep your 3s and 2s to catch aces.</source>
      <translation>Un asso vale il triplo delle carte che lo battono. Tieni i 3 e i 2 per prendere gli assi.</translation>
    </message>
    <message>
      <source>An ace needs one small card beside it for each higher card still out, or it falls when they are led. These are its guards. A 2 needs one while the 3 is out, and a king that is to stop their suit needs up to three. When you discard, keep your guards and your winners.</source>
      <translation>L’asso vuole accanto una scartina per ogni carta più alta ancora in giro, o cade quando la giocano: con il 3 e il 2 fuori serve l’asso terzo. Finché gira il 3 serve il due secondo, e il re che deve fermare un palo ne vuole fino a tre. Quando scarti, tieni le guardie e le carte franche.</translation>
    </message>
    <message>
      <source>An arrow marks the card that was led, and a crown the one that is taking the trick.</source>
      <translation>Una freccia indica la carta di uscita, una corona quella che sta prendendo.</translation>
    </message>
    <message>
      <source>An even table</source>
      <translation>Un tavolo alla pari</translation>
    </message>
    <message>
      <source>An example</source>
      <translation>Un esempio</translation>
    </message>
    <message>
      <source>An opponent</source>
      <translation>Un avversario</translation>
    </message>
    <message>
      <source>An opponent has had to play the ace, which is a whole point. The 3 has gone.</source>
      <translation>Un avversario ha dovuto giocare l’asso, che è un punto intero. Il 3 è uscito.</translation>
    </message>
    <message>
      <source>An opponent has played the 3 of coins.</source>
      <translation>Un avversario ha giocato il 3 di denari.</translation>
    </message>
    <message>
      <source>An opponent has {card}. Offer {best} now: it either gets home or forces that card out.</source>
      <translation>Un avversario ha {card}. Gioca ora {best}: o si salva, o fa uscire quella carta.</translation>
    </message>
    <message>
      <source>An opponent holds the 2, which could catch your ace. The dummy’s 3 makes this trick safe.</source>
      <translation>Un avversario ha il 2, che potrebbe prenderti l’asso. Col 3 del morto questa presa è sicura.</translation>
    </message>
    <message>
      <source>An opponent is running coins, and you have none. The 3 of cups is still out.</source>
      <translation>Un avversario tira i denari e tu sei piombo. Il 3 di coppe è ancora in giro.</translation>
    </message>
    <message>
      <source>An opponent knocked in {suit}, so leading them plays into that long suit. Lead {best}.</source>
      <translation>Un avversario ha bussato a {suit}: uscire lì fa il gioco del suo palo lungo. Esci con {best}.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Analizza</translation>
    </message>
    <message>
      <source>Animation speed</source>
      <translation>Velocità delle animazioni</translation>
    </message>
    <message>
      <source>Announce your accusi</source>
      <translation>Dichiara le tue accuse</translation>
    </message>
    <message>
      <source>Another Game…</source>
      <translation>Altro gioco…</translation>
    </message>
    <message>
      <source>Another card would help you more. With the 3 of cups, your 2 and ace cannot be beaten.</source>
      <translation>Un’altra carta ti aiuterebbe di più. Col 3 di coppe, il tuo 2 e il tuo asso sono imbattibili.</translation>
    </message>
    <message>
      <source>Another sword, and another trick for them. Give them nothing, and hold on to your 3.</source>
      <translation>Ancora spade, e un’altra presa loro. Non regalare niente, e tieni stretto il tuo 3.</translation>
    </message>
    <message>
      <source>Answer a busso</source>
      <translation>Rispondi al busso</translation>
    </message>
    <message>
      <source>Answer the busso</source>
      <translation>Rispondere alla bussata</translation>
    </message>
    <message>
      <source>Answer the busso.</source>
      <translation>Rispondi al busso.</translation>
    </message>
    <message>
      <source>Answer, return the suit, and get out of its way.</source>
      <translation>Rispondi, torna al palo, e non bloccarlo.</translation>
    </message>
    <message>
      <source>Answers the busso, which asked for the best card in {suit}.</source>
      <translation>Risponde al busso, che chiedeva la carta migliore a {suit}.</translation>
    </message>
    <message>
      <source>Anticlockwise</source>
      <translation>Antiorario</translation>
    </message>
    <message>
      <source>Any accusi?</source>
      <translation>Accuse?</translation>
    </message>
    <message>
      <source>Any card will do here.</source>
      <translation>Qui una carta vale l’altra.</translation>
    </message>
    <message>
      <source>As Match Records (zip)…</source>
      <translation>Come partite registrate (zip)…</translation>
    </message>
    <message>
      <source>As a Spreadsheet (CSV with Commas)…</source>
      <translation>Come foglio di calcolo (CSV con virgole)…</translation>
    </message>
    <message>
      <source>As a Spreadsheet for Italian or Norwegian Excel (CSV with Semicolons)…</source>
      <translation>Come foglio di calcolo per Excel in italiano (CSV con punto e virgola)…</translation>
    </message>
    <message>
      <source>As in Dalmatia and Istria: clockwise, and best with Triestine cards.</source>
      <translation>Come in Dalmazia e in Istria: in senso orario, meglio con le triestine.</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>Come il sistema</translation>
    </message>
    <message>
      <source>Ask about another player’s card</source>
      <translation>Chiedi un giudizio sulla carta di un altro giocatore</translation>
    </message>
    <message>
      <source>Ask for a hint</source>
      <translation>Chiedi un consiglio</translation>
    </message>
    <message>
      <source>At any time</source>
      <translation>In ogni momento</translation>
    </message>
    <message>
      <source>At the start of your turn, any ace, 2 or 3 on top of your packets goes into your hand, and so does any that it uncovers. Your opponent sees which cards go. One that you uncover by playing waits for your next turn.</source>
      <translation>All’inizio del tuo turno, ogni asso, 2 o 3 in cima ai tuoi mazzetti ti viene in mano, e così quelli che si scoprono sotto. L’avversario vede quali carte prendi. Se ne scopri uno giocando, aspetta il tuo turno successivo.</translation>
    </message>
    <message>
      <source>At the table</source>
      <translation>Al tavolo</translation>
    </message>
    <message>
      <source>Auction</source>
      <translation>Asta</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Indietro</translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation>Dorso</translation>
    </message>
    <message>
      <source>Back to the Club</source>
      <translation>Torna al circolo</translation>
    </message>
    <message>
      <source>Back to the Real Deal</source>
      <translation>Torna alla smazzata vera</translation>
    </message>
    <message>
      <source>Back to your partner’s suit. Your 3 of swords can wait: it is there to catch an ace, and to get you in again.</source>
      <translation>Si torna al palo del compagno. Il 3 di spade può aspettare: serve a mangiare un asso, e a farti rientrare.</translation>
    </message>
    <message>
      <source>Back: {origin}</source>
      <translation>Il dorso è preso da {origin}</translation>
    </message>
    <message>
      <source>Batons are led, and you hold the 3. One player comes after you.</source>
      <translation>Si gioca a bastoni, e hai il 3. Dopo di te gioca ancora uno.</translation>
    </message>
    <message>
      <source>Batons are led. You must follow suit, even while there is a stock.</source>
      <translation>Si gioca a bastoni. Devi rispondere al palo, anche finché c’è il tallone.</translation>
    </message>
    <message>
      <source>Batons were led, and the knave is winning. One of your batons can beat him.</source>
      <translation>Si è usciti a bastoni, e per ora prende il fante. Una delle tue carte di bastoni può batterlo.</translation>
    </message>
    <message>
      <source>Be rid of {best} while the others can probably follow. Keep {other} to get off lead later.</source>
      <translation>Liberati {best:di} finché gli altri dovrebbero rispondere. Tieni {other} per cedere la mano più tardi.</translation>
    </message>
    <message>
      <source>Before you: you defend</source>
      <translation>Prima di te: difendi</translation>
    </message>
    <message>
      <source>Begin to ask for coins.</source>
      <translation>Comincia a chiamare denari.</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>Principiante</translation>
    </message>
    <message>
      <source>Being stuck on lead</source>
      <translation>Restare in mano</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Migliore</translation>
    </message>
    <message>
      <source>Best
streak</source>
      <translation>Serie
migliore</translation>
    </message>
    <message>
      <source>Better</source>
      <comment>a card</comment>
      <translation>Meglio</translation>
    </message>
    <message>
      <source>Better this ace than the ace of batons later. Spend {best} now, and keep {other} to duck.</source>
      <translation>Meglio quest’asso che l’asso di bastoni più tardi. Liberati ora {best:di}, e tieni {other} per andare sotto.</translation>
    </message>
    <message>
      <source>Between {played} and {best} it is too close to call.</source>
      <translation>Fra {played} e {best} è difficile dire quale sia meglio.</translation>
    </message>
    <message>
      <source>Beware of high batons</source>
      <translation>Attenzione ai bastoni alti</translation>
    </message>
    <message>
      <source>Bid chiamo, which lets you call a card.</source>
      <translation>Dichiara «chiamo», che ti fa chiamare una carta.</translation>
    </message>
    <message>
      <source>Bid if you can take 6 of the 11 points alone.</source>
      <translation>Dichiara se puoi fare 6 degli 11 punti senza aiuto.</translation>
    </message>
    <message>
      <source>Bid with a long suit and top cards in the others, and call the 3 or 2 that your long suit lacks. Discard points only if you expect to take the last trick. In defence, put your aces on your partner’s tricks.</source>
      <translation>Dichiara con un palo lungo e carte alte negli altri, e chiama il 3 o il 2 che manca al palo lungo. Scarta punti solo se conti di fare l’ultima presa. In difesa, carica gli assi sulle prese del compagno.</translation>
    </message>
    <message>
      <source>Bid with the buttons above your hand, and call a card by clicking its picture. To give or discard, click the cards and then Confirm. Click a card again to take it back.</source>
      <translation>Dichiara coi pulsanti sopra le tue carte, e chiama una carta cliccandone l’immagine. Per cedere o scartare, clicca le carte e poi Conferma. Clicca di nuovo una carta per riprenderla.</translation>
    </message>
    <message>
      <source>Bid, call a card and play alone against two.</source>
      <translation>Dichiara, chiama una carta e gioca contro due.</translation>
    </message>
    <message>
      <source>Bidding</source>
      <translation>Dichiarazione</translation>
    </message>
    <message>
      <source>Blue felt</source>
      <translation>Panno blu</translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation>Errore grave</translation>
    </message>
    <message>
      <source>Both aces are home, and the lead is in your own hand. Always play the two hands as one, and think which of them should lead next.</source>
      <translation>I due assi sono in salvo, e l’uscita tocca alla tua mano. Gioca sempre le due mani come una sola, e pensa da quale conviene uscire dopo.</translation>
    </message>
    <message>
      <source>Bottom margin</source>
      <translation>Margine in basso</translation>
    </message>
    <message>
      <source>Bring the ace home</source>
      <translation>Salvare l’asso</translation>
    </message>
    <message>
      <source>Bringing aces home</source>
      <translation>Portare a casa gli assi</translation>
    </message>
    <message>
      <source>Bringing your matches over to this version…</source>
      <translation>Trasferisco le tue partite a questa versione…</translation>
    </message>
    <message>
      <source>Busso</source>
      <translation>Busso</translation>
    </message>
    <message>
      <source>Busso asks for your best card of the suit, even when that is the ace. Trust your partner.</source>
      <translation>Il busso chiede la tua carta migliore del palo, anche se è l’asso. Fidati del compagno.</translation>
    </message>
    <message>
      <source>Busso may be said with any lead. Volo needs your last card of the suit, and striscio needs at least one more.</source>
      <translation>Si può bussare con qualsiasi uscita. Per il volo serve la tua ultima carta del palo, per lo striscio devi averne almeno un’altra.</translation>
    </message>
    <message>
      <source>Busso opens a suit, and asks for an honour that you lack. Always knock from four or more cards with the 3 or the 2, so that silence denies them. You may also knock from three such cards, or from five with the ace.</source>
      <translation>Si bussa aprendo un palo, per chiamare un pezzo che manca. Bussa sempre col 3 o col 2 almeno quarto, cioè con quattro carte o più: così, se taci, il compagno sa che non li hai. Puoi bussare anche col 3 o col 2 terzo, o con l’asso quinto.</translation>
    </message>
    <message>
      <source>By each on their own turn</source>
      <translation>Ognuno al proprio turno</translation>
    </message>
    <message>
      <source>By game and level</source>
      <translation>Per gioco e livello</translation>
    </message>
    <message>
      <source>By number: A 2 … F C R</source>
      <translation>Per numero: A 2 … F C R</translation>
    </message>
    <message>
      <source>By number: R C F … 2 A</source>
      <translation>Per numero: R C F … 2 A</translation>
    </message>
    <message>
      <source>By technique</source>
      <translation>Per tecnica</translation>
    </message>
    <message>
      <source>Call a 3, and find out who your partner is.</source>
      <translation>Chiama un 3 e scopri chi è il tuo compagno.</translation>
    </message>
    <message>
      <source>Call a 3: its holder is your secret partner.</source>
      <translation>Chiama un 3: chi ce l’ha è il tuo compagno segreto.</translation>
    </message>
    <message>
      <source>Call a card and take the monte</source>
      <translation>Chiami una carta e prendi il monte</translation>
    </message>
    <message>
      <source>Call a card by clicking its picture. Until it is played, tricks and points are shown player by player, so that nothing gives the partner away.</source>
      <translation>Chiama una carta cliccandone l’immagine. Finché non viene giocata, prese e punti sono mostrati giocatore per giocatore, così nulla tradisce il compagno.</translation>
    </message>
    <message>
      <source>Call a card: whoever holds it is your secret partner</source>
      <translation>Chiama una carta: chi ce l’ha è il tuo compagno segreto</translation>
    </message>
    <message>
      <source>Call a card: whoever holds it must hand it over</source>
      <translation>Chiama una carta: chi ce l’ha deve cedertela</translation>
    </message>
    <message>
      <source>Call the 3 of a short suit in which you hold the 2 or the ace. Watch who puts points on whose tricks. As the secret partner, give your aces to the caller: a point is worth more than the secret.</source>
      <translation>Chiama il 3 di un palo corto in cui hai il 2 o l’asso. Osserva chi carica punti sulle prese di chi. Se sei il compagno segreto, dai i tuoi assi al chiamante: un punto vale più del segreto.</translation>
    </message>
    <message>
      <source>Call the 3 that could beat your 2.</source>
      <translation>Chiama il 3 che può battere il tuo 2.</translation>
    </message>
    <message>
      <source>Call the card that your cups need.</source>
      <translation>Chiama la carta che manca alle tue coppe.</translation>
    </message>
    <message>
      <source>Call the highest card that you lack in the suit: {best}, not {other}.</source>
      <translation>Chiama la carta più alta che ti manca nel palo: {best}, non {other}.</translation>
    </message>
    <message>
      <source>Call the right card</source>
      <translation>Chiamare la carta giusta</translation>
    </message>
    <message>
      <source>Call {best}: at the head of your long {suit}, it helps the small ones take tricks.</source>
      <translation>Chiama {best}: in testa al tuo palo lungo di {suit}, fa prendere anche le scartine.</translation>
    </message>
    <message>
      <source>Call {best}: in an opponent’s hand it could capture {card}, which is bare.</source>
      <translation>Chiama {best}: in mano a un avversario può catturare {card}, che è secco.</translation>
    </message>
    <message>
      <source>Call {best}: in an opponent’s hand it could capture {card}, which is short of guards.</source>
      <translation>Chiama {best}: in mano a un avversario può catturare {card}, che ha poca scorta.</translation>
    </message>
    <message>
      <source>Call {best}: it goes with {card}, and makes your {suit} strong.</source>
      <translation>Chiama {best}: si unisce con {card} e ti rende forte a {suit}.</translation>
    </message>
    <message>
      <source>Call {best}: with {card} in your hand, your side then has the two top {suit}.</source>
      <translation>Chiama {best}: con {card} in mano tua, la tua coppia ha le due carte più alte a {suit}.</translation>
    </message>
    <message>
      <source>Call {best}: you have nothing else to stop the other side from running {suit}.</source>
      <translation>Chiama {best}: non hai altro per fermare gli avversari a {suit}.</translation>
    </message>
    <message>
      <source>Call {card}</source>
      <translation>Chiama {card}</translation>
    </message>
    <message>
      <source>Called</source>
      <comment>a card</comment>
      <translation>Chiamata</translation>
    </message>
    <message>
      <source>Called</source>
      <comment>the partner</comment>
      <translation>Chiamato</translation>
    </message>
    <message>
      <source>Caller</source>
      <translation>Chiamante</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Cannot be read</source>
      <translation>Illeggibile</translation>
    </message>
    <message>
      <source>Cannot save in {folder} ({cause}). Nothing was changed.</source>
      <translation>Impossibile salvare in {folder} ({cause}). Non è stato modificato nulla.</translation>
    </message>
    <message>
      <source>Cannot save in {folder} ({cause}). You can play on, and the game keeps trying; Save As keeps this match elsewhere.</source>
      <translation>Impossibile salvare in {folder} ({cause}). Puoi continuare a giocare mentre il gioco riprova; con Salva con nome conservi questa partita altrove.</translation>
    </message>
    <message>
      <source>Cappotti</source>
      <translation>Cappotti</translation>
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
      <translation>&amp;Contacarte</translation>
    </message>
    <message>
      <source>Card back</source>
      <translation>Dorso</translation>
    </message>
    <message>
      <source>Card points</source>
      <translation>Punti delle carte</translation>
    </message>
    <message>
      <source>Card table</source>
      <translation>Tavolo da gioco</translation>
    </message>
    <message>
      <source>Cash {best} first. {other} would probably lose the lead, and you may not get it back in time.</source>
      <translation>Prima incassa {best}. Con {other} probabilmente perdi la mano, e potresti non rientrare in tempo.</translation>
    </message>
    <message>
      <source>Cash {best} now: it is sure to win, and partner, who has no {suit}, can throw points on it.</source>
      <translation>Incassa ora {best}: prende di sicuro, e il compagno, che non ha {suit}, può caricarci dei punti.</translation>
    </message>
    <message>
      <source>Cash {best} while you have the lead. It is good now, and may get no other turn.</source>
      <translation>Incassa {best} finché sei di mano. Ora è franco, e potrebbe non avere un’altra occasione.</translation>
    </message>
    <message>
      <source>Cash {best}: it is a sure trick, and partner may have an ace to put on it.</source>
      <translation>Incassa {best}: è una presa sicura, e il compagno può avere un asso da caricare.</translation>
    </message>
    <message>
      <source>Cash {best}: it is sure to win, and the ace falls under it if it is bare.</source>
      <translation>Batti {best}: prende di sicuro, e l’asso cade se è secco.</translation>
    </message>
    <message>
      <source>Casual</source>
      <translation>Dilettante</translation>
    </message>
    <message>
      <source>Catch the ace.</source>
      <translation>Prendi l’asso.</translation>
    </message>
    <message>
      <source>Catching their aces</source>
      <translation>Mangiare gli assi</translation>
    </message>
    <message>
      <source>Challenge</source>
      <translation>Sfida</translation>
    </message>
    <message>
      <source>Challenge from {name}</source>
      <translation>Sfida: {name}</translation>
    </message>
    <message>
      <source>Change Places with {name}</source>
      <translation>Scambia il posto con {name}</translation>
    </message>
    <message>
      <source>Change the hands, the dealer, the score or the rules</source>
      <translation>Cambia le mani, il mazziere, il punteggio o le regole</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>Cambia…</translation>
    </message>
    <message>
      <source>Chart of expected points</source>
      <translation>Grafico dei punti attesi</translation>
    </message>
    <message>
      <source>Chart: {figure}</source>
      <translation>Grafico: {figure}</translation>
    </message>
    <message>
      <source>Check it, then confirm below.</source>
      <translation>Controlla, poi conferma qui sotto.</translation>
    </message>
    <message>
      <source>Chiamo</source>
      <translation>Chiamo</translation>
    </message>
    <message>
      <source>Choices before the play</source>
      <translation>Scelte prima del gioco</translation>
    </message>
    <message>
      <source>Choose Busso, then lead the 5 of coins.</source>
      <translation>Scegli Busso, poi esci col 5 di denari.</translation>
    </message>
    <message>
      <source>Choose Folder…</source>
      <translation>Scegli cartella…</translation>
    </message>
    <message>
      <source>Choose Zip or Sheet…</source>
      <translation>Scegli zip o foglio…</translation>
    </message>
    <message>
      <source>Choose a Folder of Cards</source>
      <translation>Scegli una cartella di carte</translation>
    </message>
    <message>
      <source>Choose a Zip or a Sheet of Cards</source>
      <translation>Scegli uno zip o un foglio di carte</translation>
    </message>
    <message>
      <source>Choose a baton that is worth nothing, and confirm.</source>
      <translation>Scegli una carta di bastoni che non vale nulla, e conferma.</translation>
    </message>
    <message>
      <source>Choose a card</source>
      <translation>Scegli una carta</translation>
    </message>
    <message>
      <source>Choose a card for {name}</source>
      <translation>Scegli una carta per {name}</translation>
    </message>
    <message>
      <source>Choose a card to give {name} in return</source>
      <translation>Scegli una carta da dare in cambio a {name}</translation>
    </message>
    <message>
      <source>Choose another card to correct this one</source>
      <translation>Per correggere, scegli un’altra carta</translation>
    </message>
    <message>
      <source>Choose another game or level above.</source>
      <translation>Scegli un altro gioco o livello qui sopra.</translation>
    </message>
    <message>
      <source>Choose for yourself</source>
      <translation>Scegli per te</translation>
    </message>
    <message>
      <source>Choose four cards for the monte. It goes with the last trick</source>
      <translation>Scegli quattro carte per il monte. Va a chi fa l’ultima presa</translation>
    </message>
    <message>
      <source>Choose how your sola is scored.</source>
      <translation>Scegli come segnare la tua sola.</translation>
    </message>
    <message>
      <source>Choose one of the first ten cards, from the left</source>
      <translation>Scegli una delle prime dieci carte, da sinistra</translation>
    </message>
    <message>
      <source>Choose one of those two.</source>
      <translation>Scegli una di quelle due.</translation>
    </message>
    <message>
      <source>Choose the first or the last card</source>
      <translation>Scegli la prima o l’ultima carta</translation>
    </message>
    <message>
      <source>Choose the two packets with blanks on top, and confirm.</source>
      <translation>Scegli i due mazzetti con una scartina in cima, e conferma.</translation>
    </message>
    <message>
      <source>Choose two packets for your hand. The other two stay on the table</source>
      <translation>Scegli due mazzetti da prendere in mano. Gli altri due restano in tavola</translation>
    </message>
    <message>
      <source>Choose your four batons, and confirm.</source>
      <translation>Scegli le tue quattro carte di bastoni, e conferma.</translation>
    </message>
    <message>
      <source>Choose {best}. Its gain over {other} lies deep in the play, and no simple rule explains it.</source>
      <translation>Scegli {best}. Rende più {other:di}, ma il perché sta lontano nel gioco: nessuna regola semplice lo spiega.</translation>
    </message>
    <message>
      <source>Choose {best}. No simple rule says why, but {thing} then turns out better for you.</source>
      <translation>Scegli {best}. Nessuna regola semplice dice perché, ma così {thing} va più spesso a tuo favore.</translation>
    </message>
    <message>
      <source>Choose {cards}.</source>
      <translation>Scegli {cards}.</translation>
    </message>
    <message>
      <source>Chosen, and yet to be confirmed</source>
      <translation>Scelta, ancora da confermare</translation>
    </message>
    <message>
      <source>Claim the rest, when none of your cards can be beaten</source>
      <translation>Prendi tutto il resto, quando nessuno può più battere le tue carte</translation>
    </message>
    <message>
      <source>Clear</source>
      <comment>a hand</comment>
      <translation>Svuota</translation>
    </message>
    <message>
      <source>Clear</source>
      <comment>name of a deck</comment>
      <translation>Nitide</translation>
    </message>
    <message>
      <source>Clear History</source>
      <translation>Cancella storico</translation>
    </message>
    <message>
      <source>Clear History…</source>
      <translation>Cancella storico…</translation>
    </message>
    <message>
      <source>Clear the Table</source>
      <translation>Libera il tavolo</translation>
    </message>
    <message>
      <source>Clear the hand if you do not know it all.</source>
      <translation>Svuota la mano se non la conosci tutta.</translation>
    </message>
    <message>
      <source>Click Busso or press {key}, then lead the 5 or 6 of coins.</source>
      <translation>Clicca Busso o premi {key}, poi esci col 5 o col 6 di denari.</translation>
    </message>
    <message>
      <source>Click a card twice to play it</source>
      <translation>Clicca due volte una carta per giocarla</translation>
    </message>
    <message>
      <source>Click a heading to change it, or two cards to swap them.</source>
      <translation>Clicca un’intestazione per cambiarla, o due carte per scambiarle.</translation>
    </message>
    <message>
      <source>Click it, or drag it to the middle. In Preferences you can ask for a second click to confirm.</source>
      <translation>Cliccala, o trascinala al centro. Nelle Preferenze puoi chiedere un secondo clic di conferma.</translation>
    </message>
    <message>
      <source>Click the 3 of coins. Or choose it with the arrow keys and press Enter.</source>
      <translation>Clicca il 3 di denari. Oppure sceglilo con le frecce e premi Invio.</translation>
    </message>
    <message>
      <source>Click the table to cut short the dealing or a pause.</source>
      <translation>Clicca il tavolo per abbreviare la distribuzione o una pausa.</translation>
    </message>
    <message>
      <source>Click {signal} or press {key}, then lead a sword.</source>
      <translation>Clicca {signal} o premi {key}, poi esci a spade.</translation>
    </message>
    <message>
      <source>Clockwise</source>
      <translation>Orario</translation>
    </message>
    <message>
      <source>Clockwise, the player on the dealer’s left leads, and the deal passes to the left.</source>
      <translation>In senso orario esce chi sta alla sinistra del mazziere, e il mazzo passa a sinistra.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <source>Club</source>
      <translation>Circolo</translation>
    </message>
    <message>
      <source>Clues</source>
      <translation>Indizi</translation>
    </message>
    <message>
      <source>Coins have been played twice, and you are on lead. See which coins are still out.</source>
      <translation>Si sono fatti due giri di denari, e sei di mano. Guarda quali denari girano ancora.</translation>
    </message>
    <message>
      <source>Col morto</source>
      <translation>Col morto</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Colonne</translation>
    </message>
    <message>
      <source>Combinations that score, and what they give away.</source>
      <translation>Le combinazioni che danno punti, e ciò che rivelano.</translation>
    </message>
    <message>
      <source>Complete a point</source>
      <translation>Completare il punto</translation>
    </message>
    <message>
      <source>Complete your sola.</source>
      <translation>Completa la sola.</translation>
    </message>
    <message>
      <source>Confirm</source>
      <translation>Conferma</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>Indice</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continua</translation>
    </message>
    <message>
      <source>Continue</source>
      <comment>a match</comment>
      <translation>Riprendi</translation>
    </message>
    <message>
      <source>Continue My Match</source>
      <translation>Riprendi la partita</translation>
    </message>
    <message>
      <source>Continue Round {number}</source>
      <translation>Riprendi il {number}º turno</translation>
    </message>
    <message>
      <source>Copied</source>
      <translation>Copiato</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copia</translation>
    </message>
    <message>
      <source>Copy Line</source>
      <translation>Copia la riga</translation>
    </message>
    <message>
      <source>Copy Picture</source>
      <translation>Copia l’immagine</translation>
    </message>
    <message>
      <source>Copy Result</source>
      <translation>Copia il risultato</translation>
    </message>
    <message>
      <source>Copy the Match Record</source>
      <translation>Copia la registrazione della partita</translation>
    </message>
    <message>
      <source>Corner indices</source>
      <translation>Valori negli angoli</translation>
    </message>
    <message>
      <source>Cost a deal</source>
      <translation>Costo a smazzata</translation>
    </message>
    <message>
      <source>Cost of
mistakes</source>
      <translation>Costo
errori</translation>
    </message>
    <message>
      <source>Cost of mistakes</source>
      <translation>Costo degli errori</translation>
    </message>
    <message>
      <source>Count the thirds: only whole points score, and {best} is likelier to complete one.</source>
      <translation>Conta i terzi: valgono solo i punti interi, e con {best} è più facile completarne uno.</translation>
    </message>
    <message>
      <source>Counting a suit</source>
      <translation>Contare il palo</translation>
    </message>
    <message>
      <source>Counts one third</source>
      <translation>Conta un terzo</translation>
    </message>
    <message>
      <source>Counts the cards, except when a story comes to mind.</source>
      <translation>Conta le carte, tranne quando gli viene in mente una storia.</translation>
    </message>
    <message>
      <source>Court cards, 2s and 3s</source>
      <translation>Figure, 2 e 3</translation>
    </message>
    <message>
      <source>Cups are led again. The player on your right, who comes after you, had none last time.</source>
      <translation>Di nuovo coppe. Chi sta alla tua destra gioca dopo di te, e al giro scorso era piombo.</translation>
    </message>
    <message>
      <source>Cups are led, and the 2 is winning.</source>
      <translation>Si gioca a coppe, e sta prendendo il 2.</translation>
    </message>
    <message>
      <source>Cups were led, and you hold two cups. See what happens if you break the rule.</source>
      <translation>Si è usciti a coppe, e tu ne hai due. Guarda che succede se non rispondi.</translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation>Serie in corso</translation>
    </message>
    <message>
      <source>Daily deals</source>
      <translation>Smazzate del giorno</translation>
    </message>
    <message>
      <source>Damaged, or not the shape of a card: {files}.</source>
      <translation>Questi file sono danneggiati o non hanno la forma di una carta: {files}.</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Scuri</translation>
    </message>
    <message>
      <source>Dashes: all cards open.</source>
      <translation>Il tratteggio è a carte scoperte.</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Data</translation>
    </message>
    <message>
      <source>Day to play</source>
      <translation>Giorno da giocare</translation>
    </message>
    <message>
      <source>Days played</source>
      <translation>Giorni giocati</translation>
    </message>
    <message>
      <source>Deal</source>
      <comment>heading of a column</comment>
      <translation>Smazzata</translation>
    </message>
    <message>
      <source>Deal Again</source>
      <translation>Ridai le carte</translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation>Numero della smazzata</translation>
    </message>
    <message>
      <source>Deal to review</source>
      <translation>Smazzata da rivedere</translation>
    </message>
    <message>
      <source>Deal {count}</source>
      <translation>Smazzata {count}</translation>
    </message>
    <message>
      <source>Deal {count} of {deals}</source>
      <translation>Smazzata {count} di {deals}</translation>
    </message>
    <message>
      <source>Deal {count}. You are the dealer.</source>
      <translation>Smazzata {count}. Dai tu le carte.</translation>
    </message>
    <message>
      <source>Deal {count}. {name} is the dealer.</source>
      <translation>Smazzata {count}. Dà le carte {name}.</translation>
    </message>
    <message>
      <source>Deal {deal}, trick {trick}</source>
      <translation>Smazzata {deal}, presa {trick}</translation>
    </message>
    <message>
      <source>Dealer</source>
      <translation>Mazziere</translation>
    </message>
    <message>
      <source>Dealing and play go anticlockwise. The first dealer is drawn by lot, and the deal then passes to the right. Where the house rules say clockwise, read left for right.</source>
      <translation>Si danno le carte e si gioca in senso antiorario. Il primo mazziere è estratto a sorte, poi il mazzo passa a destra. Dove si gioca in senso orario, leggi sinistra al posto di destra.</translation>
    </message>
    <message>
      <source>Deals
reviewed</source>
      <translation>Smazzate
riviste</translation>
    </message>
    <message>
      <source>Deals are never rigged, and the computer never sees a hidden card.</source>
      <translation>Le smazzate non sono mai truccate, e il computer non vede mai le carte degli altri.</translation>
    </message>
    <message>
      <source>Deck</source>
      <translation>Mazzo</translation>
    </message>
    <message>
      <source>Decks found</source>
      <translation>Mazzi trovati</translation>
    </message>
    <message>
      <source>Declare</source>
      <translation>Accusa</translation>
    </message>
    <message>
      <source>Declare before you play: accusi that are not declared score nothing.</source>
      <translation>Accusa prima di giocare: un’accusa taciuta non vale nulla.</translation>
    </message>
    <message>
      <source>Declare my accusi for me, where the rules ask for it</source>
      <translation>Accusa per me, quando le regole lo richiedono</translation>
    </message>
    <message>
      <source>Declare your accusi</source>
      <translation>Accusare</translation>
    </message>
    <message>
      <source>Declare your accusi before you play, or lose them</source>
      <translation>Accusa prima di giocare, o perdi quei punti</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Elimina</translation>
    </message>
    <message numerus="yes">
      <source>Delete all {count} matches in your history, and their statistics? This cannot be undone.</source>
      <extracomment>Delete the {count} match in your history, and its statistics? This cannot be undone.</extracomment>
      <translation>
        <numerusform>Eliminare {count} partita dallo storico, con le sue statistiche? Non si può tornare indietro.</numerusform>
        <numerusform>Eliminare tutte le {count} partite dello storico, con le loro statistiche? Non si può tornare indietro.</numerusform>
      </translation>
    </message>
    <message>
      <source>Delete from Here</source>
      <translation>Elimina da qui</translation>
    </message>
    <message>
      <source>Delete this unfinished match? This cannot be undone.</source>
      <translation>Eliminare questa partita in sospeso? Non potrai recuperarla.</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>Elimina…</translation>
    </message>
    <message>
      <source>Direction of play</source>
      <translation>Senso di gioco</translation>
    </message>
    <message>
      <source>Discard the worst</source>
      <translation>Scarta il peggio</translation>
    </message>
    <message>
      <source>Discard {card}</source>
      <translation>Scarta {card}</translation>
    </message>
    <message>
      <source>Discard, and keep your best card for the last trick.</source>
      <translation>Scarta, e tieni la carta migliore per l’ultima presa.</translation>
    </message>
    <message>
      <source>Discards</source>
      <translation>Gli scarti</translation>
    </message>
    <message>
      <source>Discards and knocks tell you what to lead.</source>
      <translation>Scarti e bussate ti dicono dove uscire.</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Chiudi</translation>
    </message>
    <message>
      <source>Do not expose an ace</source>
      <translation>Non esporre l’asso</translation>
    </message>
    <message>
      <source>Do not give up {other}: it can take a trick later. Play {best}.</source>
      <translation>Non sprecare {other}: più avanti può fare una presa. Gioca {best}.</translation>
    </message>
    <message>
      <source>Do not give up {other}: only {card} can beat it, so it may well take a trick. Play {best}.</source>
      <translation>Non buttare {other}: lo supera solo {card}, e può ben fare una presa. Gioca {best}.</translation>
    </message>
    <message>
      <source>Do not knock without an honour in {suit}: partner will spend a high card for nothing.</source>
      <translation>Non bussare senza un pezzo a {suit}: il compagno sprecherà una carta alta.</translation>
    </message>
    <message>
      <source>Do not lead away from {card}: it is worth more when the others must lead the suit to you. Lead {best}.</source>
      <translation>Non muovere il palo dove hai {card}: rende di più se devono aprirlo gli altri. Esci con {best}.</translation>
    </message>
    <message>
      <source>Do not lead away from {card}: it should catch an opponent’s ace, not let it home. Lead {best}.</source>
      <translation>Non uscire sotto {card}: deve catturare l’asso di un avversario, non farlo salvare. Esci con {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other} from under your top card: {card} could then win cheaply. Lead {best}.</source>
      <translation>Non uscire con {other} sotto la tua carta più alta: {card} prenderebbe con poco. Esci con {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: it gives the other side a cheap trick in {suit}, and the lead. Lead {best}.</source>
      <translation>Non uscire con {other}: regali agli avversari una presa a {suit}, e la mano. Esci con {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: keep it to catch the ace, and to stop their suit. Lead {best}.</source>
      <translation>Non uscire con {other}: tienilo per catturare l’asso e fermare il palo. Esci con {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: keep it to catch the ace. Lead {best} instead.</source>
      <translation>Non uscire con {other}: tienilo per catturare l’asso. Esci invece con {best}.</translation>
    </message>
    <message>
      <source>Do not lead {other}: the others can stay under it, and leave it to you. Lead {best}.</source>
      <translation>Non uscire con {other}: gli altri possono andare sotto e lasciartelo. Esci con {best}.</translation>
    </message>
    <message>
      <source>Do not lead {suit} yet: that draws {card}, which was called, onto a poor trick. Lead {best}.</source>
      <translation>Non uscire ancora a {suit}: la carta chiamata, {card}, cadrebbe su una presa povera. Esci con {best}.</translation>
    </message>
    <message>
      <source>Do not overtake partner. Play {best}, and keep {other} for a trick of its own.</source>
      <translation>Non superare il compagno. Gioca {best}, e tieni {other} per un’altra presa.</translation>
    </message>
    <message>
      <source>Do not overtake partner: the trick is safe already. Play {best}, and leave partner on lead.</source>
      <translation>Non superare il compagno: la presa è già sicura. Gioca {best}, e lasciagli la mano.</translation>
    </message>
    <message>
      <source>Do not put a player out if that ends the match while you are behind.</source>
      <translation>Non mandare fuori un giocatore se così la partita finisce mentre sei in svantaggio.</translation>
    </message>
    <message>
      <source>Do not shorten your {suit}: behind {card}, even {other} can take a trick. Throw {best}.</source>
      <translation>Non accorciare {suit:art}: dietro {card}, anche {other} può fare una presa. Scarta {best}.</translation>
    </message>
    <message>
      <source>Do not spend {other} on this trick: keep it to catch the ace. Play {best}.</source>
      <translation>Non spendere {other} per questa presa: tienilo per catturare l’asso. Gioca {best}.</translation>
    </message>
    <message>
      <source>Do not throw a winner: no opponent can beat {other} in its suit. Play {best}.</source>
      <translation>Non buttare una carta franca: nel suo palo nessun avversario supera {other}. Gioca {best}.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fatto</translation>
    </message>
    <message>
      <source>Done</source>
      <comment>a lesson</comment>
      <translation>Fatta</translation>
    </message>
    <message>
      <source>Doubled for the cappotto</source>
      <translation>Doppio per il cappotto</translation>
    </message>
    <message>
      <source>Drag the lines or set the numbers until each frame holds one card.</source>
      <translation>Trascina le linee o imposta i numeri finché ogni riquadro contiene una carta.</translation>
    </message>
    <message>
      <source>Draw from the stock, and remember what you see.</source>
      <translation>Pesca dal tallone, e ricorda quello che vedi.</translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation>La pesca</translation>
    </message>
    <message>
      <source>Drop a deck here</source>
      <translation>Trascina qui un mazzo</translation>
    </message>
    <message>
      <source>Drop the ace</source>
      <translation>Far cadere l’asso</translation>
    </message>
    <message>
      <source>Duck high</source>
      <translation>Andare sotto con la più alta</translation>
    </message>
    <message>
      <source>Ducking</source>
      <translation>Andare sotto</translation>
    </message>
    <message>
      <source>Dummy</source>
      <translation>Morto</translation>
    </message>
    <message>
      <source>During a match</source>
      <translation>Durante la partita</translation>
    </message>
    <message>
      <source>Each card that you chose is held against what the regulars would have played, knowing only what you knew. Being dealt good cards or a good partner earns nothing.</source>
      <translation>Ogni carta che hai scelto è confrontata con quella che avrebbero giocato i soci, sapendo solo ciò che sapevi tu. Avere buone carte o un buon compagno non fa salire.</translation>
    </message>
    <message>
      <source>Each for themself. Take the fewest points, or take them all for a sola.</source>
      <translation>Ognuno per sé. Fai meno punti che puoi, o falli tutti per la sola.</translation>
    </message>
    <message>
      <source>Each of the ten regulars plays your cards too, with the same partner and opponents. Your first try counts.</source>
      <translation>Anche i dieci soci giocano le tue carte, con lo stesso compagno e gli stessi avversari. Vale il tuo primo tentativo.</translation>
    </message>
    <message>
      <source>Each of you holds ten cards, and twenty form the stock. After every trick you both draw a card and show it, so a good memory comes to know the other hand.</source>
      <translation>Ognuno ha dieci carte, e venti formano il tallone. Dopo ogni presa entrambi pescate una carta e la mostrate: chi ha buona memoria finisce per conoscere l’altra mano.</translation>
    </message>
    <message>
      <source>Each of you scores what the two have taken.</source>
      <translation>Ciascuno segna i punti fatti in due.</translation>
    </message>
    <message>
      <source>Each player bids once, or passes. Chiamo is worth 1, solo 2 and solissimo 4: the higher the bid, the less help you get. Your hand is good, but your cups lack their 3.</source>
      <translation>Ognuno dichiara una volta, o passa. Chiamo vale 1, solo 2 e solissimo 4: più alta è la dichiarazione, meno aiuto ricevi. Hai buone carte, ma alle tue coppe manca il 3.</translation>
    </message>
    <message>
      <source>Each player is dealt four packets of five cards, and sees only the top card of each of their own. The dealer’s opponent picks two packets as a hand, and then the dealer does. The others stay on the table, with the top card face up.</source>
      <translation>Ognuno riceve quattro mazzetti di cinque carte, e vede solo la prima carta di ciascuno dei suoi. L’avversario del mazziere ne prende in mano due, poi lo fa il mazziere. Gli altri restano in tavola, con la prima carta scoperta.</translation>
    </message>
    <message>
      <source>Each player is dealt ten cards. The other twenty lie face down as the stock.</source>
      <translation>Ognuno riceve dieci carte. Le altre venti restano coperte e formano il tallone.</translation>
    </message>
    <message>
      <source>Each player is dealt twelve cards. The other four lie face down as the monte. The highest bidder plays alone against the other two, and needs 6 of the 11 points. There are no accusi.</source>
      <translation>Ognuno riceve dodici carte. Le altre quattro restano coperte e formano il monte. Chi fa la dichiarazione più alta gioca da solo contro gli altri due, e deve fare 6 degli 11 punti. Non ci sono accuse.</translation>
    </message>
    <message>
      <source>Each score must be below {target}, where the match ends.</source>
      <translation>Ogni punteggio deve essere sotto {target}, dove finisce la partita.</translation>
    </message>
    <message>
      <source>Each side adds up its points and drops the fraction, and both partners score the result. For example, you take 4⅔ and your partner 2⅔. That makes 7⅓, so you score 7 each, and the other two 4 each.</source>
      <translation>Ogni coppia somma i suoi punti e perde i terzi che avanzano, ed entrambi i compagni segnano il risultato. Per esempio, tu fai 4⅔ e il compagno 2⅔. In tutto sono 7⅓, quindi segnate 7 a testa, e gli altri due 4 a testa.</translation>
    </message>
    <message>
      <source>Each side adds up its points and drops the fraction, so the cards and the last trick always give 11 in all. For example, 6⅓ and 5⅓ score 6 and 5.</source>
      <translation>Ogni coppia somma i suoi punti e perde i terzi che avanzano, così carte e ultima presa danno sempre 11 in tutto. Per esempio, 6⅓ e 5⅓ fanno 6 e 5.</translation>
    </message>
    <message>
      <source>Each suit has ten cards. Count only your longest: take away those that you hold and those that have fallen, and note whether the 3, the 2 and the ace are among them. A card with nothing higher out is good. Run such cards, so that your partner can throw points on them.</source>
      <translation>Ogni palo ha dieci carte. Conta solo il tuo più lungo: togli quelle che hai e quelle cadute, e guarda se tra queste ci sono il 3, il 2 e l’asso. Una carta che non ne ha di più alte in giro è franca. Tira le franche, così il compagno ci carica i punti.</translation>
    </message>
    <message>
      <source>Each suit has ten cards. For the numbers 2 to 7, count the symbols; the mask on the 3 of batons is only ornament. The ace is the 1, and is so richly drawn that it is worth a good look.</source>
      <translation>Ogni palo ha dieci carte. Dal 2 al 7 basta contare i simboli; il mascherone sul 3 di bastoni è solo un ornamento. L’asso è l’1, ed è così decorato che merita un’occhiata.</translation>
    </message>
    <message>
      <source>Earlier reviews: {cause}</source>
      <translation>Analisi precedenti: {cause}</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Facile</translation>
    </message>
    <message>
      <source>Eight coins have been played, and you hold the other two. Nobody can follow suit, so both will win.</source>
      <translation>Sono usciti otto denari, e gli altri due li hai tu. Nessuno può rispondere, quindi prendono tutti e due.</translation>
    </message>
    <message>
      <source>Eight cups had fallen, so your two were the last. Take them now, for you may never get the lead again.</source>
      <translation>Erano cadute otto coppe, quindi le tue due erano le ultime. Incassale ora, perché potresti non rientrare più.</translation>
    </message>
    <message>
      <source>Either 11 or 1. With 1, a deal and a sola are worth 11 instead of 21.</source>
      <translation>11 oppure 1. Con 1, la smazzata e la sola valgono 11 anziché 21.</translation>
    </message>
    <message>
      <source>Either card wins, so use {best}: its points are safe now, and kept it may be captured.</source>
      <translation>Prendono entrambe, quindi usa {best}: ora i suoi punti sono al sicuro, dopo possono essere catturati.</translation>
    </message>
    <message>
      <source>Either the match ends, or the others play on until one is left. If the last players go out together, the lowest of them wins.</source>
      <translation>O la partita finisce, o gli altri continuano finché ne resta uno. Se gli ultimi escono insieme, vince chi ha meno punti.</translation>
    </message>
    <message>
      <source>Eleven points are gone. With only one low baton to cover it, the ace could not have waited.</source>
      <translation>Undici punti se ne vanno. Con un solo bastone basso a coprirlo, l’asso non poteva aspettare.</translation>
    </message>
    <message>
      <source>Empty a suit</source>
      <translation>Piombarsi</translation>
    </message>
    <message>
      <source>Emptying a suit</source>
      <translation>Piombarsi e scaricare</translation>
    </message>
    <message>
      <source>Enter last night’s cards, and ask the coach.</source>
      <translation>Inserisci le carte di ieri sera e chiedi al maestro.</translation>
    </message>
    <message>
      <source>Enter or leave full screen</source>
      <translation>Attiva o disattiva lo schermo intero</translation>
    </message>
    <message>
      <source>Enter the Play</source>
      <translation>Inserisci il gioco</translation>
    </message>
    <message>
      <source>Enter the Tournament</source>
      <translation>Iscriviti al torneo</translation>
    </message>
    <message numerus="yes">
      <source>Enter this one, and the {n} later cards come back if they fit.</source>
      <extracomment>Enter this one, and the {n} later card comes back if it fits.</extracomment>
      <translation>
        <numerusform>Inserisci questa, e {n} carta successiva torna se è ancora possibile.</numerusform>
        <numerusform>Inserisci questa, e le {n} carte successive tornano se sono ancora possibili.</numerusform>
      </translation>
    </message>
    <message>
      <source>Every card is under its own suit and rank</source>
      <translation>Ogni carta è sotto il suo palo e il suo valore</translation>
    </message>
    <message>
      <source>Every court card beats the numbers 4 to 7. Look for the rider on his horse.</source>
      <translation>Ogni figura batte i numeri dal 4 al 7. Cerca quella a cavallo.</translation>
    </message>
    <message>
      <source>Every hand and all the play, for your friend to step through with the coach.</source>
      <translation>Tutte le mani e tutto il gioco, da ripercorrere con il maestro.</translation>
    </message>
    <message numerus="yes">
      <source>Every point goes to your side</source>
      <extracomment>Every point is yours</extracomment>
      <translation>
        <numerusform>Tutti i punti sono tuoi</numerusform>
        <numerusform>Tutti i punti sono vostri</numerusform>
      </translation>
    </message>
    <message>
      <source>Every point to {name}</source>
      <translation>Tutti i punti a {name}</translation>
    </message>
    <message>
      <source>Every table has its own customs. You can set these on the game’s page.</source>
      <translation>Ogni tavolo ha le sue usanze. Puoi impostarle nella pagina del gioco.</translation>
    </message>
    <message numerus="yes">
      <source>Every trick goes to your side</source>
      <extracomment>Every trick is yours</extracomment>
      <translation>
        <numerusform>Tutte le prese sono tue</numerusform>
        <numerusform>Tutte le prese sono vostre</numerusform>
      </translation>
    </message>
    <message>
      <source>Every trick to {name}</source>
      <translation>Tutte le prese a {name}</translation>
    </message>
    <message>
      <source>Everybody had to discard, and your partner threw a sword. You have one more sure trick.</source>
      <translation>Hanno dovuto scartare tutti, e il compagno ha buttato spade. Hai un’altra presa sicura.</translation>
    </message>
    <message>
      <source>Everybody passed. The next player deals.</source>
      <translation>Hanno passato tutti. Dà le carte il prossimo giocatore.</translation>
    </message>
    <message>
      <source>Everybody usually follows on the first round. Spend {best} now, and keep {other} to duck later.</source>
      <translation>Al primo giro di solito rispondono tutti. Liberati ora {best:di}, e tieni {other} per andare sotto dopo.</translation>
    </message>
    <message>
      <source>Everyone drops their fraction. We start from this, because it is the only reading in which a single third stops a sola and leaves 20.</source>
      <translation>I terzi che avanzano non si segnano. È la regola di partenza, perché è l’unica con cui basta un terzo a rompere la sola, e chi ci ha provato segna 20.</translation>
    </message>
    <message>
      <source>Everyone followed suit, and the 3 takes the trick. The player on your right leads again.</source>
      <translation>Tutti hanno risposto, e prende il 3. Esce di nuovo chi sta alla tua destra.</translation>
    </message>
    <message>
      <source>Everyone plays one card in turn, anticlockwise. The four cards make a trick, and the strongest card of the first suit played takes it. The player opposite is your partner.</source>
      <translation>Ognuno gioca una carta a turno, in senso antiorario. Le quattro carte formano una presa, che va alla più forte del primo palo giocato. Di fronte a te c’è il tuo compagno.</translation>
    </message>
    <message>
      <source>Except in a solissimo, the player on the dealer’s right leads. Any leader may signal. The discards lie face down as the new monte, which goes to whoever takes the last trick.</source>
      <translation>Tranne che nel solissimo, esce chi sta alla destra del mazziere. Chiunque sia di mano può fare un segnale. Gli scarti restano coperti e formano il nuovo monte, che va a chi fa l’ultima presa.</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>Scambio</translation>
    </message>
    <message>
      <source>Exercise {number} of {count}</source>
      <translation>Esercizio {number} di {count}</translation>
    </message>
    <message>
      <source>Expert</source>
      <translation>Esperto</translation>
    </message>
    <message>
      <source>Explain a Surprising Card</source>
      <translation>Spiega una carta inattesa</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Esporta</translation>
    </message>
    <message numerus="yes">
      <source>Export {count} Matches</source>
      <extracomment>Export {count} Match</extracomment>
      <translation>
        <numerusform>Esporta {count} partita</numerusform>
        <numerusform>Esporta {count} partite</numerusform>
      </translation>
    </message>
    <message>
      <source>Extra points for being dealt three or four aces, 2s or 3s, or a suit’s ace, 2 and 3</source>
      <translation>Punti in più per chi riceve tre o quattro assi, 2 o 3, oppure asso, 2 e 3 di un palo</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Veloce</translation>
    </message>
    <message>
      <source>Feats</source>
      <translation>Imprese</translation>
    </message>
    <message>
      <source>Feed your partner</source>
      <translation>Carica sulle prese del compagno</translation>
    </message>
    <message>
      <source>Few cards can stay under your {suit}, so they can wait. Throw {best}, which could win a trick.</source>
      <translation>A {suit} poche carte possono andarti sotto, quindi c’è tempo. Scarta {best}, che rischia di prendere.</translation>
    </message>
    <message>
      <source>Few {suit} are left to be led, so {other} can wait. First throw {best}, which could win a trick.</source>
      <translation>A {suit} restano poche carte con cui uscire: {other} può aspettare. Scarta prima {best}, che rischia di prendere.</translation>
    </message>
    <message>
      <source>Figure shown in the chart</source>
      <translation>Dato mostrato nel grafico</translation>
    </message>
    <message>
      <source>Figures</source>
      <translation>Cifre</translation>
    </message>
    <message>
      <source>Find the best card</source>
      <translation>Trova la carta migliore</translation>
    </message>
    <message>
      <source>Find the best card, technique by technique.</source>
      <translation>Trova la carta migliore, una tecnica alla volta.</translation>
    </message>
    <message>
      <source>Find your napoletana, and lead one of its cards.</source>
      <translation>Trova la tua napoletana ed esci con una delle sue carte.</translation>
    </message>
    <message>
      <source>Fine</source>
      <translation>Buona</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Fine</translation>
    </message>
    <message>
      <source>Finish ahead of your rival in two rounds for the silver cup, or in all three for the gold.</source>
      <translation>Chiudi davanti al tuo rivale in due turni per la coppa d’argento, in tutti e tre per quella d’oro.</translation>
    </message>
    <message>
      <source>Finish the signal.</source>
      <translation>Completa il segnale.</translation>
    </message>
    <message>
      <source>Finished matches, newest first</source>
      <translation>Partite concluse, dalla più recente</translation>
    </message>
    <message>
      <source>First lead of the match</source>
      <translation>Prima uscita della partita</translation>
    </message>
    <message>
      <source>First lesson</source>
      <translation>Prima lezione</translation>
    </message>
    <message>
      <source>First place is shared, so another deal is played.</source>
      <translation>C’è parità in testa, quindi si gioca un’altra smazzata.</translation>
    </message>
    <message>
      <source>First steps</source>
      <translation>Primi passi</translation>
    </message>
    <message>
      <source>First throw {best}, which could put you on lead. {other} can probably be shed later.</source>
      <translation>Scarta prima {best}, che può darti la mano. {other} potrai probabilmente scaricarlo dopo.</translation>
    </message>
    <message>
      <source>Five tricks out of five! Busso asks for the best card and a return, {last} says “my last”, and {more} says “I have more, but not the top ones”.</source>
      <translation>Cinque prese su cinque! Busso chiede la carta migliore e il ritorno, {last} dice «è l’ultima» e {more} «ne ho altre, ma non le migliori».</translation>
    </message>
    <message>
      <source>Flush out the ace</source>
      <translation>Stanare l’asso</translation>
    </message>
    <message>
      <source>Follow suit with your weaker cup.</source>
      <translation>Rispondi con la tua carta di coppe più debole.</translation>
    </message>
    <message>
      <source>Follow suit, with the 3 or the 2 of coins.</source>
      <translation>Rispondi al palo, col 3 o col 2 di denari.</translation>
    </message>
    <message>
      <source>Follow suit.</source>
      <translation>Rispondi al palo.</translation>
    </message>
    <message>
      <source>Following suit</source>
      <translation>Rispondere al palo</translation>
    </message>
    <message>
      <source>For example, you bid solo and take 6⅓ points. You score 4, and each opponent loses 2. With 5⅔ you would lose 4, and each of them would score 2.</source>
      <translation>Per esempio, dichiari «solo» e fai 6⅓ punti. Segni 4, e ogni avversario perde 2. Con 5⅔ perderesti 4, e ognuno di loro segnerebbe 2.</translation>
    </message>
    <message>
      <source>For once, the ace of batons is a card that you want to take yourself.</source>
      <translation>Per una volta, l’asso di bastoni è una carta che vuoi prendere tu.</translation>
    </message>
    <message>
      <source>For three: bid to play alone against two.</source>
      <translation>In tre: chi dichiara gioca contro due.</translation>
    </message>
    <message>
      <source>For three: the fourth hand lies open.</source>
      <translation>In tre: la quarta mano è scoperta.</translation>
    </message>
    <message>
      <source>For two, three or four</source>
      <translation>In due, tre o quattro</translation>
    </message>
    <message>
      <source>For two, with half the cards in packets.</source>
      <translation>In due, con metà delle carte in mazzetti.</translation>
    </message>
    <message>
      <source>Forced</source>
      <translation>Obbligata</translation>
    </message>
    <message>
      <source>Forgets nothing and keeps to the maxims, but never looks ahead.</source>
      <translation>Non dimentica nulla e segue le regole d’oro, ma non guarda mai avanti.</translation>
    </message>
    <message>
      <source>Found</source>
      <translation>Trovati</translation>
    </message>
    <message>
      <source>Found the deck “{name}” in {files}</source>
      <translation>Trovato il mazzo «{name}» in {files}</translation>
    </message>
    <message>
      <source>Four deals, the same for everybody</source>
      <translation>Quattro smazzate, uguali per tutti</translation>
    </message>
    <message>
      <source>Four play, and partners sit opposite. A pair counts its tricks together, keeps one total and makes a sola together. The match ends when a pair is out.</source>
      <translation>Si gioca in quattro, con i compagni di fronte. La coppia conta insieme le prese, ha un solo totale e fa la sola insieme. La partita finisce quando una coppia è fuori.</translation>
    </message>
    <message>
      <source>Four play, and the sides change with every deal. The first player calls a 3, and whoever holds it is their partner. Nobody else knows who that is until the card is played.</source>
      <translation>Si gioca in quattro, e le coppie cambiano a ogni smazzata. Il primo di mano chiama un 3, e chi lo ha è il suo compagno. Nessun altro sa chi sia finché la carta non viene giocata.</translation>
    </message>
    <message>
      <source>Four play, with ten cards each, and the partners change with every deal. There are no accusi or signals.</source>
      <translation>Si gioca in quattro, con dieci carte a testa, e le coppie cambiano a ogni smazzata. Non ci sono accuse né segnali.</translation>
    </message>
    <message>
      <source>Four suits, and why a 3 beats a king.</source>
      <translation>Quattro pali, e perché il 3 batte il re.</translation>
    </message>
    <message>
      <source>Four swords fell on the first round and two on the second. You hold the other four, so even the 4 must win.</source>
      <translation>Al primo giro sono cadute quattro spade, al secondo due. Le altre quattro le hai tu, quindi prende anche il 4.</translation>
    </message>
    <message>
      <source>Four tricks have gone, and you are on lead with nothing above a king.</source>
      <translation>Sono passate quattro prese, e sei di mano senza niente sopra il re.</translation>
    </message>
    <message>
      <source>Fraction dropped</source>
      <translation>Terzi avanzati</translation>
    </message>
    <message>
      <source>Fractions are dropped. For example, you take 6⅔ points, and pluck an ace while holding two others. You score 6 and 3, which makes 9.</source>
      <translation>I terzi che avanzano si perdono. Per esempio, fai 6⅔ punti e spizzichi un asso mentre ne hai altri due in mano. Segni 6 e 3, cioè 9.</translation>
    </message>
    <message>
      <source>Fractions are dropped. The first player to have 21 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Si segnano solo i punti interi. Vince chi per primo ha 21 alla fine di una smazzata. Se ci arrivano entrambi, vince il totale più alto. In caso di parità si gioca un’altra smazzata.</translation>
    </message>
    <message>
      <source>Fractions, to the last trick</source>
      <translation>Terzi avanzati, all’ultima presa</translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Built with Qt {version} and PySide6, under the LGPL.</source>
      <translation>Software libero con licenza MIT. Realizzato con Qt {version} e PySide6, con licenza LGPL.</translation>
    </message>
    <message>
      <source>Friend or foe?</source>
      <translation>Amico o nemico?</translation>
    </message>
    <message>
      <source>From two to eight. Three play without the 4 of cups, six without the 4s, and seven without the 4s and the 5 of cups. Two play with a stock, as in Tressette for two.</source>
      <translation>Da due a otto. In tre si gioca senza il 4 di coppe, in sei senza i 4, in sette senza i 4 e il 5 di coppe. In due si gioca col tallone, come nel Tressette in due.</translation>
    </message>
    <message>
      <source>From {first} on {start} to {last} on {end}. Lowest {lowest}, highest {highest}.</source>
      <translation>Da {first} ({start}) a {last} ({end}). Minimo {lowest}, massimo {highest}.</translation>
    </message>
    <message>
      <source>Full Rules</source>
      <translation>Tutte le regole</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Gioco</translation>
    </message>
    <message>
      <source>Game log</source>
      <translation>Cronaca</translation>
    </message>
    <message>
      <source>Gap across</source>
      <translation>Tra le colonne</translation>
    </message>
    <message>
      <source>Gap down</source>
      <translation>Tra le righe</translation>
    </message>
    <message>
      <source>Get off lead with {best} while somebody still has {suit}. {other} will lose just as well later.</source>
      <translation>Cedi la mano con {best} finché qualcuno ha ancora {suit}. {other} perderà anche più tardi.</translation>
    </message>
    <message>
      <source>Get off lead with {best}, which another player should have to beat. {other} may win the trick.</source>
      <translation>Cedi la mano con {best}, che un altro dovrebbe essere costretto a superare. {other} rischia di prendere.</translation>
    </message>
    <message>
      <source>Get rid of {best} now, at no risk. Kept, it may have to capture the ace of batons.</source>
      <translation>Liberati ora {best:di}, senza rischio. Se lo tieni, potrebbe dover prendere l’asso di bastoni.</translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation>Peggiora</translation>
    </message>
    <message>
      <source>Give a signal</source>
      <translation>Fare un segnale</translation>
    </message>
    <message>
      <source>Give the ace of swords no chance to win a trick.</source>
      <translation>Non dare all’asso di spade l’occasione di prendere.</translation>
    </message>
    <message>
      <source>Give them nothing</source>
      <translation>Non regalare punti</translation>
    </message>
    <message>
      <source>Give up a trick with {best} now, while you can get back in. Your good cards can wait for the last trick.</source>
      <translation>Cedi subito una presa con {best}, finché puoi rientrare. Le carte franche possono aspettare l’ultima presa.</translation>
    </message>
    <message>
      <source>Give up the first round with {best}, and keep {other} to win a later one and run the suit.</source>
      <translation>Cedi il primo giro con {best}, e tieni {other} per prendere dopo e incassare il palo.</translation>
    </message>
    <message>
      <source>Give up the lead cheaply</source>
      <translation>Uscire di scartina</translation>
    </message>
    <message>
      <source>Give up the lead now with {best}, and keep {other}: it is your way back in for the later tricks.</source>
      <translation>Cedi ora la mano con {best}, e tieni {other}: è il tuo rientro per le prese successive.</translation>
    </message>
    <message>
      <source>Give your partner a point.</source>
      <translation>Dai un punto al compagno.</translation>
    </message>
    <message>
      <source>Give your partner as many points as you can.</source>
      <translation>Carica più punti che puoi sulla presa del compagno.</translation>
    </message>
    <message>
      <source>Give {best} away while another player is taking the trick. Kept, it may count against you.</source>
      <translation>Scarica {best} mentre prende un altro. Se lo tieni, può restare a te.</translation>
    </message>
    <message>
      <source>Give {card}</source>
      <translation>Cedi {card}</translation>
    </message>
    <message>
      <source>Go On Anyway</source>
      <translation>Continua lo stesso</translation>
    </message>
    <message>
      <source>Go for the sola</source>
      <translation>Tentare la sola</translation>
    </message>
    <message>
      <source>Go on with the cards that you have chosen</source>
      <translation>Prosegui con le carte che hai scelto</translation>
    </message>
    <message>
      <source>Go out in mid-deal on reaching the target</source>
      <translation>Ci si chiama fuori appena raggiunto il traguardo</translation>
    </message>
    <message>
      <source>Go straight to the games.</source>
      <translation>Vai subito ai giochi.</translation>
    </message>
    <message>
      <source>Go through your play, and try other cards.</source>
      <translation>Ripercorri il tuo gioco e prova altre carte.</translation>
    </message>
    <message>
      <source>Go to Study, to set up a deal</source>
      <translation>Vai allo Studio, per impostare una smazzata</translation>
    </message>
    <message>
      <source>Go to the club</source>
      <translation>Vai al circolo</translation>
    </message>
    <message>
      <source>Go to the home screen</source>
      <translation>Vai alla schermata iniziale</translation>
    </message>
    <message>
      <source>Go to the next mistake</source>
      <translation>Vai all’errore successivo</translation>
    </message>
    <message>
      <source>Go to the previous mistake</source>
      <translation>Vai all’errore precedente</translation>
    </message>
    <message>
      <source>Go up with {best} while it can win. Kept back, it may never take a trick.</source>
      <translation>Sali con {best} finché può prendere. Se lo tieni, potrebbe non fare mai una presa.</translation>
    </message>
    <message>
      <source>Go up with {best}, or a later player may win this trick with the ace.</source>
      <translation>Sali con {best}, o chi gioca dopo può prendere con l’asso.</translation>
    </message>
    <message>
      <source>Go up with {best}: it wins the trick, or draws out the 3 and makes your ace good.</source>
      <translation>Sali con {best}: o prende, o fa uscire il 3 e affranca il tuo asso.</translation>
    </message>
    <message>
      <source>Go up with {best}: you need the lead to cash what is good in {suit}.</source>
      <translation>Sali con {best}: ti serve la mano per incassare le carte franche a {suit}.</translation>
    </message>
    <message>
      <source>Go up with {best}: {card} is probably bare, and falls under it.</source>
      <translation>Sali con {best}: {card} è probabilmente secco, e ci cade sotto.</translation>
    </message>
    <message>
      <source>Go up with {best}: {other} lets the other side have this trick, and the lead with it.</source>
      <translation>Sali con {best}: {other} lascia all’avversario questa presa, e anche la mano.</translation>
    </message>
    <message>
      <source>Going over your play…</source>
      <translation>Sto riguardando le tue giocate…</translation>
    </message>
    <message>
      <source>Gold cup</source>
      <translation>Coppa d’oro</translation>
    </message>
    <message>
      <source>Green felt</source>
      <translation>Panno verde</translation>
    </message>
    <message>
      <source>Guard your 2</source>
      <translation>Tenere il due secondo</translation>
    </message>
    <message>
      <source>Guard your ace</source>
      <translation>Tenere l’asso terzo</translation>
    </message>
    <message>
      <source>Guarding an ace</source>
      <translation>L’asso terzo</translation>
    </message>
    <message>
      <source>Had you played low, the last player could have brought the ace home for nothing.</source>
      <translation>Se stavi basso, l’ultimo poteva fare l’asso senza fatica.</translation>
    </message>
    <message>
      <source>Hands…</source>
      <translation>Mani…</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>Difficile</translation>
    </message>
    <message>
      <source>Have another try</source>
      <translation>Riprova</translation>
    </message>
    <message>
      <source>Head to head, drawing from a stock after every trick.</source>
      <translation>Testa a testa, pescando dal tallone dopo ogni presa.</translation>
    </message>
    <message>
      <source>Help used</source>
      <translation>Aiuti usati</translation>
    </message>
    <message>
      <source>Here is another deal. This time the player on your right calls. Listen, and look at your hand.</source>
      <translation>Ecco un’altra smazzata. Stavolta chiama chi sta alla tua destra. Ascolta, e guarda le tue carte.</translation>
    </message>
    <message>
      <source>Here is the surprise: the 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest.</source>
      <translation>Ecco la sorpresa: la carta più forte è il 3, poi il 2, poi l’asso. Questo è un palo intero, dalla più forte alla più debole.</translation>
    </message>
    <message>
      <source>Here is your chance: a mere 7 of cups is led. Your knave is the strongest cup left, and it is worth a third.</source>
      <translation>Ecco l’occasione: l’uscita è un misero 7 di coppe. Il tuo fante è la carta di coppe più forte rimasta, e vale un terzo.</translation>
    </message>
    <message>
      <source>Here plucking is automatic. No rule book that we found settles this, so it is our own choice.</source>
      <translation>Qui si spizzica in automatico. Nessun regolamento che abbiamo trovato lo stabilisce, quindi è una scelta nostra.</translation>
    </message>
    <message>
      <source>High cards are a danger now, because they win tricks. An ace is winning this one, so here is a chance to lose one of yours.</source>
      <translation>Ora le carte alte sono un pericolo, perché prendono. Qui sta prendendo un asso: è l’occasione per liberarti di una delle tue.</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Consiglio</translation>
    </message>
    <message>
      <source>Hints</source>
      <comment>help used in a match</comment>
      <translation>Consigli</translation>
    </message>
    <message>
      <source>History and &amp;Statistics…</source>
      <translation>&amp;Storico e statistiche…</translation>
    </message>
    <message>
      <source>Hold up</source>
      <translation>Lasciar passare</translation>
    </message>
    <message>
      <source>Hold up: play {best} and keep {other}. It stops the other side from running {suit}.</source>
      <translation>Lascia passare: gioca {best} e tieni {other}. È il fermo che blocca l’avversario a {suit}.</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Home</translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation>Regole della casa…</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Regole della casa</translation>
    </message>
    <message numerus="yes">
      <source>House rules: {n} changed</source>
      <extracomment>House rules: {n} changed</extracomment>
      <translation>
        <numerusform>Regole della casa: {n} cambiata</numerusform>
        <numerusform>Regole della casa: {n} cambiate</numerusform>
      </translation>
    </message>
    <message>
      <source>How It Adds Up</source>
      <translation>I conti</translation>
    </message>
    <message>
      <source>How a sola is scored, as described above.</source>
      <translation>Come si segna la sola, come descritto sopra.</translation>
    </message>
    <message>
      <source>How the last trick is scored, as described above.</source>
      <translation>Come si conta l’ultima presa, come descritto sopra.</translation>
    </message>
    <message>
      <source>Hunt it with low batons, and never hold the cards that catch it.</source>
      <translation>Dagli la caccia coi bastoni bassi, e non tenere le carte che lo mangiano.</translation>
    </message>
    <message>
      <source>Hunting aces</source>
      <translation>A caccia di assi</translation>
    </message>
    <message>
      <source>I have more of the suit, but not the top ones</source>
      <translation>Ho altre carte del palo, ma non le migliori</translation>
    </message>
    <message>
      <source>If the holder of the 4 of coins opens the match, they may lead any card, and they deal the second deal.</source>
      <translation>Se apre la partita chi ha il 4 di denari, può uscire con qualsiasi carta e fa il mazziere nella seconda smazzata.</translation>
    </message>
    <message>
      <source>If the maker’s total was 21 or more before the deal, they may choose to take 21 off it instead. That is the usual choice.</source>
      <translation>Se prima della smazzata aveva 21 o più, può invece scegliere di togliersene 21. È la scelta più comune.</translation>
    </message>
    <message>
      <source>If you duck, will you get another chance to win a trick?</source>
      <translation>Se vai sotto, avrai un’altra occasione di prendere?</translation>
    </message>
    <message>
      <source>If you leave now, which card will bring the lead straight back to you?</source>
      <translation>Se cedi la mano adesso, quale carta te la riporta subito?</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importa</translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation>Importa un mazzo</translation>
    </message>
    <message>
      <source>Import these pictures as they are</source>
      <translation>Importa queste immagini così come sono</translation>
    </message>
    <message>
      <source>Import would ask you to confirm: {question}.</source>
      <translation>L’importazione ti chiederebbe di confermare: {question}.</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importa…</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>Migliora</translation>
    </message>
    <message>
      <source>In Terziglio one player takes on the other two, and needs 6 of the 11 points. Everyone has twelve cards. The other four lie face down as the monte.</source>
      <translation>Nel Terziglio un giocatore sfida gli altri due, e deve fare 6 degli 11 punti. Ognuno ha dodici carte. Le altre quattro restano coperte e formano il monte.</translation>
    </message>
    <message>
      <source>In Traversone</source>
      <translation>Nel Traversone</translation>
    </message>
    <message>
      <source>In most games, yes. Here the 3, the 2 and the ace all beat the king.</source>
      <translation>In molti giochi sì. Qui il 3, il 2 e l’asso battono tutti il re.</translation>
    </message>
    <message>
      <source>In pairs, a trick that your partner takes is yours too. Give it blanks, and keep your points for the opponents’ tricks.</source>
      <translation>A coppie, la presa del compagno è anche tua. Mettici le scartine, e tieni i punti per le prese degli avversari.</translation>
    </message>
    <message>
      <source>In the real deal: {points}.</source>
      <translation>Nella smazzata vera: {points}.</translation>
    </message>
    <message>
      <source>In the review</source>
      <translation>Nell’analisi</translation>
    </message>
    <message>
      <source>In this game your partner need not sit opposite. The player on the dealer’s right calls a 3, and whoever holds it is their partner for the deal, in secret.</source>
      <translation>In questo gioco il compagno non siede per forza di fronte. Chi sta alla destra del mazziere chiama un 3, e chi ce l’ha è suo compagno per la smazzata, in segreto.</translation>
    </message>
    <message>
      <source>In which suit can you be out of cards soonest?</source>
      <translation>In quale palo puoi piombarti prima?</translation>
    </message>
    <message>
      <source>In which suit could your side take the most tricks?</source>
      <translation>In quale palo potete fare più prese?</translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation>Imprecisione</translation>
    </message>
    <message>
      <source>Instant</source>
      <translation>Istantanea</translation>
    </message>
    <message>
      <source>Is there any sword left that can beat that one?</source>
      <translation>C’è ancora una carta di spade che possa batterla?</translation>
    </message>
    <message>
      <source>It adds {worth} to each of the others.</source>
      <translation>Gli altri segnano {worth} punti a testa.</translation>
    </message>
    <message>
      <source>It adds {worth} to the other pair.</source>
      <translation>L’altra coppia segna {worth} punti.</translation>
    </message>
    <message numerus="yes">
      <source>It appears here after about {n} more deals without undo or hints.</source>
      <extracomment>It appears here after about {n} more deal without undo or hints.</extracomment>
      <translation>
        <numerusform>Comparirà qui dopo circa {n} altra smazzata senza annullamenti né consigli.</numerusform>
        <numerusform>Comparirà qui dopo circa altre {n} smazzate senza annullamenti né consigli.</numerusform>
      </translation>
    </message>
    <message>
      <source>It beats the cards so far.</source>
      <translation>Supera le carte giocate finora.</translation>
    </message>
    <message numerus="yes">
      <source>It comes back in {n} days.</source>
      <extracomment>It comes back in {n} day.</extracomment>
      <translation>
        <numerusform>Torna tra {n} giorno.</numerusform>
        <numerusform>Torna tra {n} giorni.</numerusform>
      </translation>
    </message>
    <message>
      <source>It holds more than {limit} files. Choose one with just the deck in it.</source>
      <translation>Contiene più di {limit} file. Scegli una cartella o un archivio con il solo mazzo.</translation>
    </message>
    <message>
      <source>It holds no points.</source>
      <translation>La presa non vale niente.</translation>
    </message>
    <message>
      <source>It is a close choice.</source>
      <translation>La scelta è di misura.</translation>
    </message>
    <message>
      <source>It is one game all, and la bella decides.</source>
      <translation>Siete uno pari: decide la bella.</translation>
    </message>
    <message>
      <source>It is played with Triestine cards, which you can choose in Preferences.</source>
      <translation>Si gioca con le carte triestine, che puoi scegliere nelle Preferenze.</translation>
    </message>
    <message>
      <source>It is the first trick, and you are last. You could lose it with the 4.</source>
      <translation>È la prima presa, e giochi per ultimo. Col 4 potresti andare sotto.</translation>
    </message>
    <message>
      <source>It is worth {points}.</source>
      <translation>La presa vale {points}.</translation>
    </message>
    <message>
      <source>It is your turn, and {card} is not in your hand.</source>
      <translation>Tocca a te, e {card} non è nella tua mano.</translation>
    </message>
    <message>
      <source>It is your turn.</source>
      <translation>Tocca a te.</translation>
    </message>
    <message numerus="yes">
      <source>It is {n} games all.</source>
      <extracomment>It is {n} game all.</extracomment>
      <translation>
        <numerusform>Siete pari, con {n} partita a testa.</numerusform>
        <numerusform>Siete pari, con {n} partite a testa.</numerusform>
      </translation>
    </message>
    <message>
      <source>It leaves partner on top.</source>
      <translation>Lascia che prenda il compagno.</translation>
    </message>
    <message>
      <source>It lets the trick go, points and all.</source>
      <translation>Lascia andare la presa, con dentro dei punti.</translation>
    </message>
    <message>
      <source>It lets the trick go.</source>
      <translation>Lascia andare la presa.</translation>
    </message>
    <message>
      <source>It puts points on partner’s trick.</source>
      <translation>Carica la presa del compagno.</translation>
    </message>
    <message>
      <source>It takes the trick.</source>
      <translation>Fa la presa.</translation>
    </message>
    <message>
      <source>It takes {worth} off the total.</source>
      <translation>Il totale scende di {worth}.</translation>
    </message>
    <message>
      <source>Its folders go more than {limit} deep. Choose one with just the deck in it.</source>
      <translation>Ha più di {limit} livelli di cartelle. Scegli una cartella o un archivio con il solo mazzo.</translation>
    </message>
    <message>
      <source>Its maker chooses</source>
      <translation>Sceglie chi la fa</translation>
    </message>
    <message>
      <source>Judge your hand</source>
      <translation>Valutare la mano</translation>
    </message>
    <message>
      <source>Judged from the play so far. The coach sees no more than you do.</source>
      <translation>Sono deduzioni dal gioco fatto finora: il maestro non vede più carte di te.</translation>
    </message>
    <message>
      <source>Keep</source>
      <comment>a poor hand</comment>
      <translation>Tengo</translation>
    </message>
    <message>
      <source>Keep a low card beside a 2 or an ace. Left alone, it must be played when the 3 is led.</source>
      <translation>Tieni una scartina accanto a un 2 o a un asso. Se resta secco, cade quando esce il 3.</translation>
    </message>
    <message>
      <source>Keep a way out</source>
      <translation>Tenere l’uscita</translation>
    </message>
    <message>
      <source>Keep a winner with which to reach your long suit, and remember the last trick. With a poor hand, make sure of one whole point first.</source>
      <translation>Tieni un rientro per il tuo palo lungo, e ricorda l’ultima presa. Con brutte carte, assicurati prima un punto intero.</translation>
    </message>
    <message>
      <source>Keep an entry</source>
      <translation>Tenere il rientro</translation>
    </message>
    <message>
      <source>Keep an eye on who has points. While one player has them all, a small trick for you is cheaper than a sola. If that player is you, and your cards are the best left, take the rest. And give your points to whoever is winning the match, not to a player whose exit would end it too soon.</source>
      <translation>Guarda sempre chi ha i punti. Finché li ha tutti uno solo, una piccola presa ti costa meno di una sola. Se quello sei tu, e le tue carte comandano, prendi anche il resto. E i carichi dalli a chi sta vincendo la partita, non a chi uscendo la chiuderebbe troppo presto.</translation>
    </message>
    <message>
      <source>Keep going: your next card has one clear answer too.</source>
      <translation>Continua: anche la prossima carta ha una sola risposta.</translation>
    </message>
    <message>
      <source>Keep low cards as cover</source>
      <translation>Tenere le basse a copertura</translation>
    </message>
    <message>
      <source>Keep off batons while you hold their ace: each round leaves it more exposed. Lead {best}.</source>
      <translation>Non toccare i bastoni finché ne hai l’asso: ogni giro lo lascia più esposto. Esci con {best}.</translation>
    </message>
    <message>
      <source>Keep off their suit</source>
      <translation>Evitare il palo avversario</translation>
    </message>
    <message>
      <source>Keep off {suit}: an opponent has {card}, and would take the lead and go on. Lead {best}.</source>
      <translation>Non toccare {suit:art}: un avversario ha {card}, e prenderebbe la mano per continuare. Esci con {best}.</translation>
    </message>
    <message>
      <source>Keep off {suit}: you cannot stop them, and an opponent who wins may run the suit. Lead {best}.</source>
      <translation>Non toccare {suit:art}: lì non hai un fermo, e l’avversario che prende può far correre il palo. Esci con {best}.</translation>
    </message>
    <message>
      <source>Keep that for now. The word describes your swords, so lead one of those.</source>
      <translation>Quella per ora tienila. La parola descrive le tue spade, quindi esci con una di quelle.</translation>
    </message>
    <message>
      <source>Keep that one. Batons are your weakest suit, and the 4, 5 and 6 are worth nothing.</source>
      <translation>Quella tienila. Bastoni è il tuo palo più debole, e il 4, il 5 e il 6 non valgono nulla.</translation>
    </message>
    <message>
      <source>Keep the 3 of batons, and the 6 with it. A 4 is the least that you can give.</source>
      <translation>Tieni il 3 di bastoni, e il 6 con lui. Un 4 è il meno che puoi dare.</translation>
    </message>
    <message>
      <source>Keep the guards of {card} while a higher card is out. {best} is easier to spare.</source>
      <translation>Tieni la scorta {card:di} finché è in giro una carta più alta. {best} serve di meno.</translation>
    </message>
    <message>
      <source>Keep the small {suit}, so that your high ones can wait for {card}. Throw {best}.</source>
      <translation>Tieni le carte basse di {suit}, così le alte possono aspettare {card}. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep their suit stopped</source>
      <translation>Tenere il fermo</translation>
    </message>
    <message>
      <source>Keep this hand. It has few points, but should take more than new cards would.</source>
      <translation>Tieni queste carte. Hanno pochi punti, ma dovrebbero rendere più di carte nuove.</translation>
    </message>
    <message>
      <source>Keep your 2. Once the 3 has gone, it is the top cup.</source>
      <translation>Tieni il 2. Una volta uscito il 3, è la carta più alta di coppe.</translation>
    </message>
    <message>
      <source>Keep your batons, for the 3 will need small ones beside it.</source>
      <translation>Tieni i bastoni, perché al 3 serviranno delle scartine accanto.</translation>
    </message>
    <message>
      <source>Keep your honours: they may yet catch an ace, or make another accuso. Try the 5 or the 6 of batons.</source>
      <translation>Tieni i pezzi: possono ancora mangiare un asso, o fare un’altra accusa. Prova il 5 o il 6 di bastoni.</translation>
    </message>
    <message>
      <source>Keep your long suits and your 3 of swords. Choose a card again to take it back.</source>
      <translation>Tieni i pali lunghi e il 3 di spade. Scegli di nuovo una carta per riprenderla.</translation>
    </message>
    <message>
      <source>Keep your winners</source>
      <translation>Tenere le carte buone</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: behind {card}, even the small ones take tricks. Part with {best}.</source>
      <translation>Tieni intero il palo di {suit}: dietro {card} prendono anche le scartine. Cedi {best}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: even the small ones can take tricks later. Throw {best}.</source>
      <translation>Tieni intero il palo di {suit}: dopo possono prendere anche le piccole. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: once {card} has gone, they can take several tricks. Throw {best}.</source>
      <translation>Non accorciare {suit:art}: caduto {card}, lì puoi fare diverse prese. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep your {suit} whole: they are your best chance of the last trick. Throw {best}.</source>
      <translation>Tieni intero il palo di {suit}: è la tua migliore speranza per l’ultima presa. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as a guard, or {card} may fall under a higher card. Throw {best}.</source>
      <translation>Tieni {other} di scorta, o {card} può cadere sotto una carta più alta. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as a guard, so that {card} can still stop their suit. Throw {best}.</source>
      <translation>Tieni {other} di scorta, così {card} può ancora fermare il loro palo. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover for your ace, which must not be forced out on a baton lead. Play {best}.</source>
      <translation>Tieni {other} a copertura dell’asso, che non deve essere stanato da un’uscita a bastoni. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover, or {card} may be left to capture the ace. Play {best}.</source>
      <translation>Tieni {other} a copertura, o {card} rischia di dover prendere l’asso. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as cover: without it, {card} is more likely to win a costly trick. Play {best}.</source>
      <translation>Tieni {other} a copertura: senza, {card} rischia di più una presa carica. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other} as your way out, or you may be stuck on lead, collecting discards. Play {best}.</source>
      <translation>Tieni {other} come uscita, o rischi di restare di mano a raccogliere scarti. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other} beside {card}, which can then wait for the ace. Throw {best}.</source>
      <translation>Tieni {other} come scorta, così {card} può aspettare l’asso. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep {other} for the last trick, which is worth a whole point. Play {best} now.</source>
      <translation>Tieni {other} per l’ultima presa, che vale un punto intero. Ora gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other} over the ace: while you hold it, no opponent can cash that ace safely. Play {best}.</source>
      <translation>Tieni {other} sopra l’asso: finché lo hai, nessun avversario può incassare quell’asso senza rischio. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other} to follow suit with, so that {card} can wait for the last trick. Throw {best}.</source>
      <translation>Tieni {other} per rispondere al palo, così {card} può aspettare l’ultima presa. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep {other} to stop the suit: cashed, it may draw only small cards and make {card} good. Lead {best}.</source>
      <translation>Tieni {other} come fermo: se lo batti, rischi di raccogliere solo scartine e affrancare {card}. Esci con {best}.</translation>
    </message>
    <message>
      <source>Keep {other} to stop the suit: cashing it only sets up their {suit}. Lead {best}.</source>
      <translation>Tieni {other} come fermo: incassarlo affranca {suit:art} all’avversario. Esci con {best}.</translation>
    </message>
    <message>
      <source>Keep {other} with your 2: together they stand up to the 3, and can get you in. Play {best}.</source>
      <translation>Tieni {other} con il tuo 2: insieme resistono al 3, e possono farti rientrare. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other}, so that {card} can wait for the right trick. Throw {best}.</source>
      <translation>Tieni {other}, così {card} può aspettare la presa giusta. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it can still catch the ace. Throw {best} instead.</source>
      <translation>Tieni {other}: può ancora catturare l’asso. Scarta invece {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it guards {card}. Part with {best} instead.</source>
      <translation>Tieni {other}: protegge {card}. Cedi invece {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is what stops the other side from running {suit}. Throw {best}.</source>
      <translation>Tieni {other}: è il fermo che blocca l’avversario a {suit}. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is your only way to reach partner’s {suit}. Throw {best}.</source>
      <translation>Tieni {other}: è l’unico modo per raggiungere {suit:art} del compagno. Scarta {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: it is your way back on lead, to make your {suit}. Play {best}.</source>
      <translation>Tieni {other}: è il tuo rientro per incassare {suit:art}. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: with the cards still to come, it may complete an accuso. Play {best}.</source>
      <translation>Tieni {other}: con le carte che devono arrivare può completare un’accusa. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: without it your 2 is bare, and falls under the 3. Play {best}.</source>
      <translation>Tieni {other} per avere il 2 secondo: secco, cade sotto il 3. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: without it your ace is bare, and falls to {card}. Play {best}.</source>
      <translation>Tieni {other}: senza, l’asso resta secco e cade sotto {card}. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: you need its trick. Part with {best} instead.</source>
      <translation>Tieni {other}: la sua presa ti serve. Cedi invece {best}.</translation>
    </message>
    <message>
      <source>Keep {other}: your ace needs its guards while the 3 and the 2 are out. Play {best}.</source>
      <translation>Tieni {other}: finché il 3 e il 2 sono in giro, l’asso va tenuto terzo. Gioca {best}.</translation>
    </message>
    <message>
      <source>Keeping a way out</source>
      <translation>Tenere l’uscita</translation>
    </message>
    <message>
      <source>King, knight and knave are the court cards. Where they carry a letter, it is R for re, C for cavallo and F for fante.</source>
      <translation>Re, cavallo e fante sono le figure. Dove portano una lettera, è R per il re, C per il cavallo e F per il fante.</translation>
    </message>
    <message>
      <source>Knock in your long, strong suit: coins.</source>
      <translation>Bussa nel tuo palo lungo e forte: denari.</translation>
    </message>
    <message>
      <source>Knock in your strong suit</source>
      <translation>Bussare nel palo forte</translation>
    </message>
    <message>
      <source>Knock instead! Your word denies an honour, but your {suit} are headed by {card}.</source>
      <translation>Bussa, invece! La tua parola nega un pezzo, ma a {suit} hai {card}.</translation>
    </message>
    <message>
      <source>Knock only when a suit is first led. By now, partner has seen a round of {suit}.</source>
      <translation>Si bussa solo alla prima uscita in un palo. Ormai il compagno ha visto un giro di {suit}.</translation>
    </message>
    <message>
      <source>Knock with your lowest coin, and keep the high ones for later.</source>
      <translation>Bussa col denaro più basso, e tieni gli alti per dopo.</translation>
    </message>
    <message>
      <source>Knock! Your {suit} are long and headed by {card}, and silence tells partner that they are not.</source>
      <translation>Bussa! Hai un palo lungo a {suit} con {card}, e il silenzio dice al compagno il contrario.</translation>
    </message>
    <message>
      <source>Know when your small cards have become winners.</source>
      <translation>Accorgiti quando le scartine diventano franche.</translation>
    </message>
    <message>
      <source>Knows the maxims, and now and then plans ahead, mostly on lead.</source>
      <translation>Sa le regole d’oro e ogni tanto fa un piano, specie quando è di mano.</translation>
    </message>
    <message>
      <source>La bella</source>
      <translation>La bella</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Lingua</translation>
    </message>
    <message>
      <source>Language, sound, names</source>
      <translation>Lingua, suono, nomi</translation>
    </message>
    <message>
      <source>Last Trick</source>
      <translation>Ultima presa</translation>
    </message>
    <message>
      <source>Last trick</source>
      <translation>Ultima presa</translation>
    </message>
    <message>
      <source>Last trick</source>
      <comment>of a deal, which scores</comment>
      <translation>Ultima presa</translation>
    </message>
    <message>
      <source>Lattice</source>
      <translation>Graticcio</translation>
    </message>
    <message>
      <source>Lead a card that nobody can beat.</source>
      <translation>Esci con una carta che nessuno può battere.</translation>
    </message>
    <message>
      <source>Lead a coin.</source>
      <translation>Esci a denari.</translation>
    </message>
    <message>
      <source>Lead a loser</source>
      <translation>Uscire con una perdente</translation>
    </message>
    <message>
      <source>Lead a low baton, which gives nothing away.</source>
      <translation>Esci con un bastone basso, che non regala niente.</translation>
    </message>
    <message>
      <source>Lead either card.</source>
      <translation>Esci con una delle due.</translation>
    </message>
    <message>
      <source>Lead from honours</source>
      <translation>Venticinque, ventotto, ventinove</translation>
    </message>
    <message>
      <source>Lead from the dummy</source>
      <translation>Esci dal morto</translation>
    </message>
    <message>
      <source>Lead one of your three best cups.</source>
      <translation>Esci con una delle tue tre coppe migliori.</translation>
    </message>
    <message>
      <source>Lead the 4 of swords.</source>
      <translation>Esci col 4 di spade.</translation>
    </message>
    <message>
      <source>Lead the 5 of cups.</source>
      <translation>Esci col 5 di coppe.</translation>
    </message>
    <message>
      <source>Lead the 7 of swords from its packet.</source>
      <translation>Esci col 7 di spade dal suo mazzetto.</translation>
    </message>
    <message>
      <source>Lead the card that cannot lose.</source>
      <translation>Esci con la carta che non può perdere.</translation>
    </message>
    <message>
      <source>Lead the card that gives the lead away.</source>
      <translation>Esci con la carta che cede la mano.</translation>
    </message>
    <message>
      <source>Lead the card that is surest to lose.</source>
      <translation>Esci con la carta che rischia meno di prendere.</translation>
    </message>
    <message>
      <source>Lead the dummy’s ace.</source>
      <translation>Esci con l’asso del morto.</translation>
    </message>
    <message>
      <source>Lead the suit that your partner kept.</source>
      <translation>Esci nel palo che il compagno ha tenuto.</translation>
    </message>
    <message>
      <source>Lead the weakest card in your hand.</source>
      <translation>Esci con la carta più debole che hai.</translation>
    </message>
    <message>
      <source>Lead to partner</source>
      <translation>Dare la mano al compagno</translation>
    </message>
    <message>
      <source>Lead your 3 of coins.</source>
      <translation>Esci col tuo 3 di denari.</translation>
    </message>
    <message>
      <source>Lead your last coin.</source>
      <translation>Esci con la tua ultima carta di denari.</translation>
    </message>
    <message>
      <source>Lead your lowest cup.</source>
      <translation>Esci con la tua carta di coppe più bassa.</translation>
    </message>
    <message>
      <source>Lead your stronger sword.</source>
      <translation>Esci con la tua carta di spade più forte.</translation>
    </message>
    <message>
      <source>Lead {best} for partner to take, and keep {other} for a trick of its own.</source>
      <translation>Esci con {best} per far prendere il compagno, e tieni {other} per un’altra presa.</translation>
    </message>
    <message>
      <source>Lead {best} to draw out the 3. That clears the way for the ace, if partner has it.</source>
      <translation>Esci con {best} per far uscire il 3. Così affranchi l’asso, se lo ha il compagno.</translation>
    </message>
    <message>
      <source>Lead {best} to drive out {card} at once, and set up the suit. {other} does not force it out.</source>
      <translation>Esci con {best} per far uscire subito {card} e affrancare il palo. Con {other} non lo costringi.</translation>
    </message>
    <message>
      <source>Lead {best} to drive out {card}. Once it has gone, your {suit} will take tricks.</source>
      <translation>Esci con {best} per stanare {card}. Così affranchi il tuo palo di {suit}.</translation>
    </message>
    <message>
      <source>Lead {best} to flush out the ace. You have low batons enough to stay under it.</source>
      <translation>Esci con {best} per stanare l’asso. Hai abbastanza bastoni bassi per restargli sotto.</translation>
    </message>
    <message>
      <source>Lead {best} to flush out the ace. You have no baton that could capture it.</source>
      <translation>Esci con {best} per stanare l’asso. Non hai bastoni che possano prenderlo.</translation>
    </message>
    <message>
      <source>Lead {best} to force out {card}, before it can become part of an accuso.</source>
      <translation>Esci con {best} per far cadere {card}, prima che entri in un’accusa.</translation>
    </message>
    <message>
      <source>Lead {best} to partner, who should be able to take it. Kept, its point may go to the other side.</source>
      <translation>Esci con {best} verso il compagno, che dovrebbe poterlo prendere. Se lo tieni, quel punto può andare agli avversari.</translation>
    </message>
    <message>
      <source>Lead {best} towards partner, who has a better chance of taking that than of taking {other}.</source>
      <translation>Esci con {best} verso il compagno, che lo prende più facilmente {other:di}.</translation>
    </message>
    <message>
      <source>Lead {best} while the others can probably still follow. Kept, it may win a trick full of discards.</source>
      <translation>Esci con {best} finché gli altri dovrebbero ancora rispondere. Più tardi può fare una presa piena di scarti.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the ace falls if it is short of guards, while {other} lets it win.</source>
      <translation>Batti {best}, dall’alto: l’asso cade se ha poca scorta, mentre {other} lo lascia prendere.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the ace falls under your high cards if it is short of guards.</source>
      <translation>Batti {best}, dall’alto: se ha poca scorta, l’asso cade sotto i tuoi pezzi.</translation>
    </message>
    <message>
      <source>Lead {best}, from the top: the missing {suit} should fall, and the rest of yours will run.</source>
      <translation>Batti {best}, dall’alto: le carte mancanti a {suit} dovrebbero cadere, e le tue diventano franche.</translation>
    </message>
    <message>
      <source>Lead {best}, not a small one: it forces out a high card, and sets up your other {suit}.</source>
      <translation>Esci con {best}, non con una piccola: fa cadere una carta alta e ti affranca {suit:art}.</translation>
    </message>
    <message>
      <source>Lead {best}, not a small one: it takes {card} to beat it, and that sets up your other {suit}.</source>
      <translation>Esci con {best}, non con una piccola: per superarlo ci vuole {card}, e così affranchi {suit:art}.</translation>
    </message>
    <message>
      <source>Lead {best}, to win or force out a high card. {other} lets even {card} take the trick.</source>
      <translation>Esci con {best}, per prendere o stanare una carta alta. Se giochi {other}, prende perfino {card}.</translation>
    </message>
    <message>
      <source>Lead {best}, which should lose just as well. Keep {other}, the surer loser, for later.</source>
      <translation>Esci con {best}, che dovrebbe perdere lo stesso. Tieni per dopo {other}, la perdente più sicura.</translation>
    </message>
    <message>
      <source>Lead {best}: it has a better chance than {other} of being beaten, and of losing you the lead.</source>
      <translation>Esci con {best}: ha più probabilità {other:di} di essere superato, e di farti cedere la mano.</translation>
    </message>
    <message>
      <source>Lead {best}: it will probably hold the trick, while {other} is more likely to lose the lead.</source>
      <translation>Esci con {best}: probabilmente tiene la presa, mentre con {other} è più facile perdere la mano.</translation>
    </message>
    <message>
      <source>Lead {best}: the ace has probably no guard left, and must then fall under it.</source>
      <translation>Batti {best}: l’asso è probabilmente rimasto secco, e allora deve cadere.</translation>
    </message>
    <message>
      <source>Leading {other} strips a guard from {card}, which is safer if the others lead that suit. Lead {best}.</source>
      <translation>Con {other} togli una carta alla scorta {card:di}: meglio che quel palo lo muovano gli altri. Esci con {best}.</translation>
    </message>
    <message>
      <source>Leads {suit}, as partner asked.</source>
      <translation>Esce a {suit}, come chiedeva il compagno.</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>Impara</translation>
    </message>
    <message>
      <source>Learned last week, and remembers only the trick before.</source>
      <translation>Ha imparato la settimana scorsa, e ricorda solo l’ultima presa.</translation>
    </message>
    <message>
      <source>Leave the 3 and the 2 on the table: you will get them anyway. Choose a packet again to take it back.</source>
      <translation>Lascia in tavola il 3 e il 2: li avrai comunque. Scegli di nuovo un mazzetto per rimetterlo giù.</translation>
    </message>
    <message>
      <source>Leave your short suits for the others to open.</source>
      <translation>I pali corti lasciali aprire agli altri.</translation>
    </message>
    <message>
      <source>Leave {other} on the table: an honour is plucked anyway, and uncovers another card. Take {best}.</source>
      <translation>Lascia {other} sul tavolo: un pezzo si spizzica comunque, e scopre un’altra carta. Prendi {best}.</translation>
    </message>
    <message>
      <source>Left and Right choose a card, Enter plays it.</source>
      <translation>Le frecce sinistra e destra scelgono una carta, Invio la gioca.</translation>
    </message>
    <message>
      <source>Left margin</source>
      <translation>Margine sinistro</translation>
    </message>
    <message>
      <source>Length and House Rules…</source>
      <translation>Durata e regole della casa…</translation>
    </message>
    <message>
      <source>Length is still worth leading. But a busso would promise an honour, and your partner might lose an ace by trusting it.</source>
      <translation>Al palo lungo si esce lo stesso. Ma il busso prometterebbe un pezzo, e il compagno, fidandosi, potrebbe rimetterci l’asso.</translation>
    </message>
    <message>
      <source>Length, company and house rules of {game}</source>
      <translation>Durata, compagnia e regole della casa: {game}</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Lezione</translation>
    </message>
    <message>
      <source>Lesson: {title}</source>
      <translation>Lezione: {title}</translation>
    </message>
    <message>
      <source>Lessons</source>
      <translation>Lezioni</translation>
    </message>
    <message>
      <source>Let the Computer Finish</source>
      <translation>Fai finire il computer</translation>
    </message>
    <message>
      <source>Let this round go with {best}. Keep {other} to win a later one, and make the rest of the suit.</source>
      <translation>Lascia passare questo giro con {best}. Tieni {other} per prendere dopo e incassare il resto del palo.</translation>
    </message>
    <message>
      <source>Let this trick go with {best}. {other} can get you in later, in time for the last trick.</source>
      <translation>Lascia passare questa presa con {best}. {other} può farti rientrare dopo, in tempo per l’ultima presa.</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>Livello</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>Licenze</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Chiari</translation>
    </message>
    <message>
      <source>Line: expected points. ◆ Mistake.</source>
      <translation>La linea mostra i punti attesi, ◆ un errore.</translation>
    </message>
    <message>
      <source>Liscio</source>
      <translation>Liscio</translation>
    </message>
    <message>
      <source>Liscio and piombo</source>
      <translation>Liscio e piombo</translation>
    </message>
    <message>
      <source>Load partner’s trick</source>
      <translation>Caricare sulla presa del compagno</translation>
    </message>
    <message>
      <source>Look at both hands before you lead. An ace is usually a risky lead, but the dummy’s is safe: you hold the 3 of that suit.</source>
      <translation>Prima di uscire guarda tutte e due le mani. Di solito uscire d’asso è rischioso, ma quello del morto è al sicuro: il 3 di quel palo ce l’hai tu.</translation>
    </message>
    <message>
      <source>Look back at the play so far</source>
      <translation>Riguarda il gioco fin qui</translation>
    </message>
    <message>
      <source>Lose a trick now to win several later.</source>
      <translation>Cedi una presa adesso per farne tante dopo.</translation>
    </message>
    <message>
      <source>Lose the loser first, and count before you choose.</source>
      <translation>Prima cedi la perdente, e conta prima di scegliere.</translation>
    </message>
    <message>
      <source>Lose with high cards</source>
      <translation>Perdi con le carte alte</translation>
    </message>
    <message>
      <source>Lose with your highest card, and win while it is cheap.</source>
      <translation>Vai sotto con la più alta, e prendi finché costa poco.</translation>
    </message>
    <message>
      <source>Lose {best} now, and keep {other} for the last trick, which is worth a whole point.</source>
      <translation>Perdi subito {best}, e tieni {other} per l’ultima presa, che vale un punto intero.</translation>
    </message>
    <message>
      <source>Losing a trick now would leave you with nearly all the points. Can you take them all?</source>
      <translation>Cedere una presa adesso ti lascia quasi tutti i punti. Puoi farli tutti?</translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a match</comment>
      <translation>Persa</translation>
    </message>
    <message>
      <source>Lost for want of a point</source>
      <translation>Perse per non aver fatto punto</translation>
    </message>
    <message>
      <source>Lovely!</source>
      <translation>Bene così!</translation>
    </message>
    <message>
      <source>Low cards are your safety, so do not waste them. When you lose a trick, play the highest card that still loses. On a suit’s first round, when you are last and the trick is cheap, spend a 3 or a 2. Once somebody after you may have none of the suit, stay under.</source>
      <translation>Le carte basse sono la tua salvezza: non sprecarle. Quando vai sotto, fallo con la più alta che non prende. Al primo giro di un palo, se sei ultimo e la presa costa poco, liberati di un 3 o di un 2. Quando dopo di te qualcuno può essere piombo, stai sotto.</translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, all {n} of your choices were sound.</source>
      <extracomment>Luck apart, your one choice was sound.</extracomment>
      <translation>
        <numerusform>Fortuna a parte, avevi {n} sola scelta da fare e non l’hai sbagliata.</numerusform>
        <numerusform>Fortuna a parte, non hai sbagliato nessuna delle tue {n} scelte.</numerusform>
      </translation>
    </message>
    <message>
      <source>Luck apart, you made no mistake.</source>
      <translation>Fortuna a parte, non hai fatto errori.</translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, you made {n} small slips.</source>
      <extracomment>Luck apart, you made {n} small slip.</extracomment>
      <translation>
        <numerusform>Fortuna a parte, hai fatto {n} piccola svista.</numerusform>
        <numerusform>Fortuna a parte, hai fatto {n} piccole sviste.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, {n} mistakes cost you about {points} points.</source>
      <extracomment>Luck apart, {n} mistake cost you about {points} points.</extracomment>
      <translation>
        <numerusform>Fortuna a parte, {n} errore ti è costato circa {points} punti.</numerusform>
        <numerusform>Fortuna a parte, {n} errori ti sono costati circa {points} punti.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, {n} mistakes hurt your chances in the match.</source>
      <extracomment>Luck apart, {n} mistake hurt your chances in the match.</extracomment>
      <translation>
        <numerusform>Fortuna a parte, {n} errore ha ridotto le tue possibilità di vincere la partita.</numerusform>
        <numerusform>Fortuna a parte, {n} errori hanno ridotto le tue possibilità di vincere la partita.</numerusform>
      </translation>
    </message>
    <message>
      <source>Majolica</source>
      <translation>Maiolica</translation>
    </message>
    <message>
      <source>Make no bid</source>
      <translation>Non dichiari nulla</translation>
    </message>
    <message>
      <source>Make sure of the trick with {best}, then go on with your {suit}. {other} may lose the lead.</source>
      <translation>Assicurati la presa con {best}, poi continua a {suit}. Con {other} puoi perdere la mano.</translation>
    </message>
    <message>
      <source>Make your choice on the table, and the coach will say what it thinks.</source>
      <translation>Fai la tua scelta sul tavolo, e il maestro ti dirà che cosa ne pensa.</translation>
    </message>
    <message>
      <source>Many tables say liscio for striscio, and piombo for volo. You can choose the words in Preferences.</source>
      <translation>A molti tavoli si dice liscio invece di striscio, e piombo invece di volo. Puoi scegliere le parole nelle Preferenze.</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>Partite</translation>
    </message>
    <message>
      <source>Matches won</source>
      <translation>Partite vinte</translation>
    </message>
    <message>
      <source>Means to count the cards, and loses track as the deal goes on.</source>
      <translation>Vorrebbe contare le carte, ma strada facendo perde il filo.</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Mind the accusi</source>
      <translation>Pensare alle accuse</translation>
    </message>
    <message>
      <source>Mind the batons</source>
      <translation>Occhio ai bastoni</translation>
    </message>
    <message>
      <source>Mind the score: after {other} the match is as good as lost. {best} keeps a chance.</source>
      <translation>Guarda il punteggio: dopo {other} la partita è quasi persa. Con {best} resta una speranza.</translation>
    </message>
    <message>
      <source>Mind the score: after {other} the match is lost. With {best} you can still win it.</source>
      <translation>Guarda il punteggio: dopo {other} la partita è persa. Con {best} puoi ancora vincerla.</translation>
    </message>
    <message>
      <source>Mind the score: more points would win the match for your partner, not for you. Play {best}.</source>
      <translation>Guarda il punteggio: altri punti darebbero la partita al compagno, non a te. Gioca {best}.</translation>
    </message>
    <message>
      <source>Mind the score: only {best} can still win the match. After {other} it is lost.</source>
      <translation>Guarda il punteggio: solo {best} può ancora vincere la partita. Dopo {other} è persa.</translation>
    </message>
    <message>
      <source>Mind the score: {best} all but makes sure of the match, and {other} puts it at risk.</source>
      <translation>Guarda il punteggio: con {best} la partita è quasi sicura, con {other} la rischi.</translation>
    </message>
    <message>
      <source>Mind the score: {other} would put a player out while you are behind. Play {best}.</source>
      <translation>Guarda il punteggio: {other} manderebbe fuori un giocatore mentre sei in svantaggio. Gioca {best}.</translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation>Errore</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>Errori</translation>
    </message>
    <message>
      <source>Mixed</source>
      <comment>levels</comment>
      <translation>Misto</translation>
    </message>
    <message>
      <source>Monte</source>
      <translation>Monte</translation>
    </message>
    <message>
      <source>More games</source>
      <translation>Altri giochi</translation>
    </message>
    <message>
      <source>Mouse and keys</source>
      <translation>Mouse e tasti</translation>
    </message>
    <message>
      <source>Move things along</source>
      <translation>Accorciare le attese</translation>
    </message>
    <message>
      <source>Mute</source>
      <translation>Senza audio</translation>
    </message>
    <message>
      <source>My deck</source>
      <translation>Il mio mazzo</translation>
    </message>
    <message>
      <source>My mistakes</source>
      <translation>I miei errori</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nome</translation>
    </message>
    <message>
      <source>Name of the deck</source>
      <translation>Nome del mazzo</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>Nomi</translation>
    </message>
    <message>
      <source>Napoletana of {suit}</source>
      <translation>Napoletana a {suit}</translation>
    </message>
    <message>
      <source>Neapolitan</source>
      <translation>Napoletane</translation>
    </message>
    <message>
      <source>Nearly the same picture, so a card may be there twice: {files}.</source>
      <translation>Queste immagini sono quasi uguali, quindi una carta potrebbe essere doppia: {files}.</translation>
    </message>
    <message>
      <source>Never</source>
      <translation>Mai</translation>
    </message>
    <message>
      <source>Never be left on lead with cards that nobody can beat.</source>
      <translation>Mai restare di mano con carte che nessuno può battere.</translation>
    </message>
    <message>
      <source>New Cards</source>
      <translation>A monte</translation>
    </message>
    <message>
      <source>New in your hand</source>
      <translation>Appena arrivata in mano</translation>
    </message>
    <message>
      <source>New to Italian cards?</source>
      <translation>È la prima volta con le carte italiane?</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Avanti</translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation>Prossima smazzata</translation>
    </message>
    <message>
      <source>Next Lesson</source>
      <translation>Prossima lezione</translation>
    </message>
    <message>
      <source>Next Puzzle</source>
      <translation>Prossimo problema</translation>
    </message>
    <message>
      <source>Next card</source>
      <translation>Carta successiva</translation>
    </message>
    <message>
      <source>Next lesson</source>
      <translation>Prossima lezione</translation>
    </message>
    <message>
      <source>Next mistake</source>
      <translation>Errore successivo</translation>
    </message>
    <message>
      <source>Next month</source>
      <translation>Mese successivo</translation>
    </message>
    <message>
      <source>No</source>
      <translation>No</translation>
    </message>
    <message>
      <source>No accuso</source>
      <translation>Nessuna accusa</translation>
    </message>
    <message>
      <source>No ace, 2 or 3 is left in another hand.</source>
      <translation>Nelle altre mani non restano assi, 2 o 3.</translation>
    </message>
    <message>
      <source>No card has carried a message yet.</source>
      <translation>Finora nessuna carta ha detto nulla.</translation>
    </message>
    <message>
      <source>No card that is out beats {other}, so it would win. Lead {best}, which can lose you the lead.</source>
      <translation>Nessuna carta in gioco supera {other}, che quindi prenderebbe. Esci con {best}, che può farti cedere la mano.</translation>
    </message>
    <message>
      <source>No card was played.</source>
      <translation>Non è stata giocata nessuna carta.</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>Stabile</translation>
    </message>
    <message>
      <source>No deals yet</source>
      <translation>Ancora nessuna smazzata</translation>
    </message>
    <message>
      <source>No finished matches yet</source>
      <translation>Ancora nessuna partita conclusa</translation>
    </message>
    <message>
      <source>No mistakes to show</source>
      <translation>Nessun errore da mostrare</translation>
    </message>
    <message>
      <source>No opponent can beat {best} now. Cash it while you have the lead, or it may be lost.</source>
      <translation>Ora nessun avversario può superare {best}. Incassalo finché sei di mano, o rischi di perderlo.</translation>
    </message>
    <message>
      <source>No opponent can beat {best} on this trick. Bring it home: kept, it may be lost.</source>
      <translation>In questa presa nessun avversario può superare {best}. Portalo a casa: se lo tieni, rischi di perderlo.</translation>
    </message>
    <message>
      <source>No opponent can beat {other}, so it needs no saving: it is a trick of its own. Play {best}.</source>
      <translation>Nessun avversario supera {other}: non va salvato, perché fa una presa da sé. Gioca {best}.</translation>
    </message>
    <message>
      <source>No opponent has any {suit}, so yours are all good. Run them now, starting with {best}.</source>
      <translation>Nessun avversario ha più {suit}: le tue carte sono tutte franche. Incassale ora, cominciando con {best}.</translation>
    </message>
    <message>
      <source>No opponent has any {suit}: {other} would win, and collect their discards. Lead {best}.</source>
      <translation>Nessun avversario ha più {suit}: {other} prenderebbe, con tutti i loro scarti. Esci con {best}.</translation>
    </message>
    <message>
      <source>No other hand can beat it.</source>
      <translation>Nessun altro può batterla.</translation>
    </message>
    <message>
      <source>No pictures were found. Cards can be PNG, JPEG, GIF, BMP or SVG files; links are not followed.</source>
      <translation>Nessuna immagine trovata. Le carte possono essere file PNG, JPEG, GIF, BMP o SVG; i collegamenti sono ignorati.</translation>
    </message>
    <message>
      <source>No rating in this game yet</source>
      <translation>Non hai ancora una valutazione in questo gioco</translation>
    </message>
    <message>
      <source>No rule book that we found settles how the last trick counts in Traversone, so you may choose.</source>
      <translation>Nessun regolamento che abbiamo trovato stabilisce quanto conti l’ultima presa nel Traversone, quindi puoi scegliere.</translation>
    </message>
    <message>
      <source>No rule book that we found settles the target, or how partners share their points, so these are our own choices.</source>
      <translation>Nessun regolamento che abbiamo trovato stabilisce il traguardo, né come i compagni si dividano i punti, quindi sono scelte nostre.</translation>
    </message>
    <message>
      <source>No sola: the points count</source>
      <translation>Niente sola: i punti contano</translation>
    </message>
    <message>
      <source>No such matches yet</source>
      <translation>Ancora nessuna partita di questo tipo</translation>
    </message>
    <message>
      <source>No undo or hints</source>
      <translation>Senza aiuti</translation>
    </message>
    <message>
      <source>No unfinished matches</source>
      <translation>Nessuna partita in sospeso</translation>
    </message>
    <message>
      <source>No {suit} left.</source>
      <translation>Non ha più {suit}.</translation>
    </message>
    <message>
      <source>No, let me play</source>
      <translation>No, voglio giocare</translation>
    </message>
    <message>
      <source>Nobody Remembers</source>
      <translation>Nessuno ricorda</translation>
    </message>
    <message>
      <source>Nobody can follow in cups, so even the 4 would win, and the ace of batons could be thrown on it.</source>
      <translation>Nessuno può rispondere a coppe, quindi prenderebbe perfino il 4, e potrebbero scartarci sopra l’asso di bastoni.</translation>
    </message>
    <message>
      <source>Nobody can lead a baton to you. The 3 of swords is your only way in, so it is worth more than one of them.</source>
      <translation>Nessuno può giocarti bastoni. Il 3 di spade è l’unico rientro, e vale più di uno di loro.</translation>
    </message>
    <message>
      <source>Nobody can lead a baton, so the ace can wait for the next discard. The 3 of swords could have put you on lead for good.</source>
      <translation>Nessuno può uscire a bastoni, quindi l’asso aspetta il prossimo scarto. Il 3 di spade poteva lasciarti di mano fino alla fine.</translation>
    </message>
    <message>
      <source>Nobody else can lead {suit}, so {other} can wait. First throw {best}, which could put you on lead.</source>
      <translation>Nessun altro può uscire a {suit}: {other} può aspettare. Scarta prima {best}, che può darti la mano.</translation>
    </message>
    <message>
      <source>Nobody else has {suit}, so {best} wins only if you lead it. Cash it before giving up the lead.</source>
      <translation>Nessun altro ha {suit}: {best} prende solo se ci esci tu. Incassalo prima di cedere la mano.</translation>
    </message>
    <message>
      <source>None</source>
      <comment>accusi</comment>
      <translation>No</translation>
    </message>
    <message>
      <source>None of your cards can be beaten</source>
      <translation>Nessuno può più battere le tue carte</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Normale</translation>
    </message>
    <message>
      <source>Not on this sheet</source>
      <translation>Non è su questo foglio</translation>
    </message>
    <message>
      <source>Not that one. Lead the ace of cups, while your 3 is there to protect it.</source>
      <translation>Non quella. Esci con l’asso di coppe, finché c’è il tuo 3 a proteggerlo.</translation>
    </message>
    <message>
      <source>Not that one. Look for the suit in which you hold the ace, the 2 and the 3.</source>
      <translation>Non quella. Cerca il palo in cui hai l’asso, il 2 e il 3.</translation>
    </message>
    <message>
      <source>Not this time</source>
      <translation>Stavolta no</translation>
    </message>
    <message>
      <source>Not yet.</source>
      <translation>Non ancora.</translation>
    </message>
    <message>
      <source>Not {choice} either. Try another.</source>
      <translation>Nemmeno {choice}. Riprova.</translation>
    </message>
    <message>
      <source>Nothing beats the 3, so your ace is safe on it. Now the 2 can never catch it.</source>
      <translation>Il 3 non lo batte nessuno, quindi ci carichi l’asso. Ora il 2 non può più mangiarlo.</translation>
    </message>
    <message>
      <source>Nothing can beat {best} on this trick. Bring it home now, and keep {other} to win another.</source>
      <translation>In questa presa niente può superare {best}. Portalo a casa ora, e tieni {other} per farne un’altra.</translation>
    </message>
    <message>
      <source>Nothing still out beats it.</source>
      <translation>Nessuna carta ancora in giro la supera.</translation>
    </message>
    <message>
      <source>Now</source>
      <translation>Ora</translation>
    </message>
    <message>
      <source>Now a whole deal, from the first card to the count. You and the player opposite want aces, court cards and the last trick. Here is the order of the cards once more.</source>
      <translation>Ora una smazzata intera, dalla prima carta al conto. Tu e chi ti sta di fronte volete assi, figure e l’ultima presa. Ecco ancora una volta l’ordine delle carte.</translation>
    </message>
    <message>
      <source>Now everybody can see the dummy. It plays in its own turn, so your hand is dimmed. You hold the ace of swords, and need a safe trick to put it on.</source>
      <translation>Ora tutti vedono il morto. Gioca al suo turno, perciò le tue carte sono in ombra. Hai l’asso di spade, e ti serve una presa sicura su cui caricarlo.</translation>
    </message>
    <message>
      <source>Now for the other end of the order. The low numbers hold no surprises: 7 beats 6, and 6 beats 5.</source>
      <translation>Passiamo alle carte basse. Qui non ci sono sorprese: il 7 batte il 6, e il 6 batte il 5.</translation>
    </message>
    <message>
      <source>Now go back to losing, for the ace of batons is still out. Choose with care: nobody else has any cups left.</source>
      <translation>Ora torna a perdere, perché l’asso di bastoni è ancora in giro. Scegli bene: nessun altro ha più coppe.</translation>
    </message>
    <message>
      <source>Now it is your own turn, and the dummy is dimmed. Its 3 cannot be beaten, and its tricks count for you.</source>
      <translation>Ora tocca a te, e il morto è in ombra. Il suo 3 è imbattibile, e le sue prese contano per te.</translation>
    </message>
    <message>
      <source>Now it is your partner who says busso, in cups.</source>
      <translation>Ora è il compagno che bussa, a coppe.</translation>
    </message>
    <message>
      <source>Now lead. “{signal}” tells your partner: “{meaning}”</source>
      <translation>Ora esci. «{signal}» dice al compagno: «{meaning}»</translation>
    </message>
    <message>
      <source>Now the same deal with {card}.</source>
      <translation>Ora la stessa smazzata con {card}.</translation>
    </message>
    <message>
      <source>Number of deals</source>
      <translation>Numero di smazzate</translation>
    </message>
    <message>
      <source>Numbered &amp;Deal…</source>
      <translation>Smazzata nu&amp;merata…</translation>
    </message>
    <message>
      <source>Numbered Deal</source>
      <translation>Smazzata numerata</translation>
    </message>
    <message>
      <source>Off by default.</source>
      <translation>Di norma non si usa.</translation>
    </message>
    <message>
      <source>Oh no!</source>
      <translation>Oh, no!</translation>
    </message>
    <message>
      <source>On average {best} is better than {other} by {points} points.</source>
      <translation>In media {best} rende {points} punti più {other:di}.</translation>
    </message>
    <message>
      <source>On by default.</source>
      <translation>Di norma si usa.</translation>
    </message>
    <message>
      <source>On one’s own turn, they count only if declared just before one’s first card, so silence proves nothing. The table declares yours, unless you turn that off in Preferences.</source>
      <translation>Al proprio turno, valgono solo se dichiarate subito prima della propria prima carta: chi tace può averne comunque. Le tue le dichiara il tavolo, a meno che tu non lo disattivi nelle Preferenze.</translation>
    </message>
    <message>
      <source>On small cards and large hands</source>
      <translation>Su carte piccole e mani grandi</translation>
    </message>
    <message>
      <source>On the eastern Adriatic the game goes clockwise, to 41. Each player declares accusi just before their first card, and there is no volo. Choose Trešeta when you start a match to play it so.</source>
      <translation>Sull’Adriatico orientale si gioca in senso orario, a 41. Ognuno accusa subito prima della sua prima carta, e non c’è il volo. Per giocare così, scegli Trešeta quando inizi una partita.</translation>
    </message>
    <message>
      <source>Once somebody has 21 at the end of a deal, the highest total wins. If the leaders are level, another deal is played.</source>
      <translation>Quando qualcuno ha 21 alla fine di una smazzata, vince il totale più alto. In caso di parità in testa si gioca un’altra smazzata.</translation>
    </message>
    <message>
      <source>Once that card has gone, what will stop their ace?</source>
      <translation>Andata quella carta, chi ferma il loro asso?</translation>
    </message>
    <message>
      <source>One card back or forward</source>
      <translation>Una carta indietro o avanti</translation>
    </message>
    <message>
      <source>One card is clearly the best, given all that you can know. Play it.</source>
      <translation>Per quello che puoi sapere, una carta è nettamente la migliore. Giocala.</translation>
    </message>
    <message>
      <source>One of the three now knows that they are with you. To find out which, lead a sure winner and see who adds points to it.</source>
      <translation>Uno dei tre ora sa di stare con te. Per scoprire chi, esci con una carta sicura e guarda chi ci carica punti.</translation>
    </message>
    <message>
      <source>One of them can win at any time. The other may never have another chance.</source>
      <translation>Uno dei due prende sempre. L’altro può non avere un’altra occasione.</translation>
    </message>
    <message>
      <source>One of your cards costs more than all the others together.</source>
      <translation>Una delle tue carte costa più di tutte le altre insieme.</translation>
    </message>
    <message>
      <source>One of your cups is sure to win a trick. Would you rather see that trick first?</source>
      <translation>Una delle tue coppe prenderà di sicuro. Non è meglio una presa che vedi già?</translation>
    </message>
    <message>
      <source>One of your winners must go. Throw {best}, and keep {other}, which is a whole point.</source>
      <translation>Devi cedere una carta franca. Scarta {best} e tieni {other}, che vale un punto intero.</translation>
    </message>
    <message>
      <source>One player takes all ten tricks.</source>
      <translation>Un solo giocatore fa tutte e dieci le prese.</translation>
    </message>
    <message>
      <source>One player took every trick.</source>
      <translation>Un solo giocatore ha fatto tutte le prese.</translation>
    </message>
    <message>
      <source>One point for the ace and a third for the 3: this trick brings your side 1⅓.</source>
      <translation>Un punto per l’asso e un terzo per il 3: questa presa vi frutta 1⅓.</translation>
    </message>
    <message>
      <source>One round has drawn half of the coins that were out. Your 2 guards the suit, and the 3 of swords is your way back.</source>
      <translation>Un giro ha tolto metà dei denari che giravano. Il 2 tiene il palo, e il 3 di spade è il tuo rientro.</translation>
    </message>
    <message>
      <source>One side takes all ten tricks.</source>
      <translation>Una coppia fa tutte e dieci le prese.</translation>
    </message>
    <message>
      <source>One suit has been led three times. How many of its cards can be left?</source>
      <translation>Un palo è stato giocato tre volte. Quante carte ne possono restare?</translation>
    </message>
    <message>
      <source>One third in somebody else’s tricks stops a sola. The player who tried then scores 20, and the others nothing.</source>
      <translation>Basta un terzo nelle prese di un altro per rompere la sola. Chi ci ha provato segna allora 20, e gli altri niente.</translation>
    </message>
    <message>
      <source>One third is all it takes. The sola is stopped, and every point that your rival has taken now counts.</source>
      <translation>Basta un terzo. La sola è rotta, e ora ogni punto preso dal tuo rivale conta.</translation>
    </message>
    <message>
      <source>One to go. In Traversone the last trick is worth a third, and a sola needs that third too.</source>
      <translation>Ne manca una. Nel Traversone l’ultima presa vale un terzo, e per la sola serve anche quello.</translation>
    </message>
    <message>
      <source>One trick back or forward</source>
      <translation>Una presa indietro o avanti</translation>
    </message>
    <message>
      <source>Only higher {suit} are out, so {other} can duck. First throw {best}, which could win a trick.</source>
      <translation>A {suit} restano solo carte più alte: {other} può andare sotto. Scarta prima {best}, che rischia di prendere.</translation>
    </message>
    <message>
      <source>Only one coin is out, and whoever holds it must follow suit.</source>
      <translation>In giro c’è un solo denaro, e chi ce l’ha deve rispondere.</translation>
    </message>
    <message>
      <source>Only one rule limits what you may play: if you hold a card of the suit that was led, you must play that suit. This is called following suit.</source>
      <translation>Una sola regola limita ciò che puoi giocare: se hai una carta del palo di uscita, devi giocare quel palo. Si dice rispondere al palo.</translation>
    </message>
    <message>
      <source>Only partner can beat {best}. Lead it, so that your side can run its {suit}.</source>
      <translation>Solo il compagno può superare {best}. Esci lì, così la vostra coppia incassa il palo di {suit}.</translation>
    </message>
    <message>
      <source>Only the 3 and the 2 beat an ace.</source>
      <translation>L’asso lo battono solo il 3 e il 2.</translation>
    </message>
    <message>
      <source>Only the 3 and the 2 of batons can take the ace when batons are led. Without them, lead batons and flush it out before it can be thrown on a trick of yours. With one of them, be rid of it at the first safe moment, but never in front of a player who may hold the ace.</source>
      <translation>A bastoni, l’asso lo prendono solo il 3 e il 2. Se non li hai, esci a bastoni e stanalo prima che te lo scarichino su una presa. Se ne hai uno, liberatene alla prima occasione sicura, ma mai davanti a chi può avere l’asso.</translation>
    </message>
    <message>
      <source>Only the 7 was out. One high coin draws it, and then your three blanks are good too.</source>
      <translation>Girava solo il 7. Un denaro alto lo fa cadere, e poi sono franche anche le tue tre scartine.</translation>
    </message>
    <message>
      <source>Only the ace and the knave of coins are out. The 3 of batons would win a trick now, but you will need it later. First a low coin goes, to drive out the ace.</source>
      <translation>A denari girano solo l’asso e il fante. Il 3 di bastoni farebbe una presa subito, ma ti servirà dopo. Prima va un denaro basso, per far uscire l’asso.</translation>
    </message>
    <message>
      <source>Only the ace is still out in {suit}. Lead {best}, and it must fall.</source>
      <translation>A {suit} manca solo l’asso. Batti {best}, e deve cadere.</translation>
    </message>
    <message>
      <source>Only the called card is proof. Lead its suit, and let your partner take the trick with it.</source>
      <translation>L’unica prova è la carta chiamata. Esci in quel palo, e lascia che il compagno la usi per prendere.</translation>
    </message>
    <message>
      <source>Only the contract counts: {other} may take more points, but {best} wins the deal more often.</source>
      <translation>Conta solo il contratto: {other} può fare più punti, ma {best} vince più spesso la smazzata.</translation>
    </message>
    <message>
      <source>Only the last of the deal</source>
      <translation>Solo l’ultima della smazzata</translation>
    </message>
    <message>
      <source>Only the two defenders may signal. Accusi count for all four hands, but cards from two hands never combine.</source>
      <translation>Solo i due difensori possono fare segnali. Le accuse valgono per tutte e quattro le mani, ma le carte di due mani non si combinano mai.</translation>
    </message>
    <message>
      <source>Only the two defenders may signal. Turn this off to play in silence.</source>
      <translation>Solo i due difensori possono fare segnali. Disattiva per giocare alla muta.</translation>
    </message>
    <message>
      <source>Only whole points count, and {other} is likelier to complete one. Play {best}.</source>
      <translation>Contano solo i punti interi, e con {other} rischi di completarne uno. Gioca {best}.</translation>
    </message>
    <message>
      <source>Only whole points count, so each side drops its fraction. Your 7⅓ becomes 7, and their 4⅓ becomes 4.</source>
      <translation>Contano solo i punti interi: i terzi che avanzano si perdono. Il vostro 7⅓ diventa 7, e il loro 4⅓ diventa 4.</translation>
    </message>
    <message>
      <source>Only your first look at a deal counts, up to any undo or hint.</source>
      <translation>Conta solo la prima volta che vedi una smazzata, fino al primo annullamento o consiglio.</translation>
    </message>
    <message>
      <source>Only {name} can have {card}.</source>
      <translation>Solo {name} può avere {card}.</translation>
    </message>
    <message>
      <source>Open Anyway</source>
      <translation>Apri comunque</translation>
    </message>
    <message>
      <source>Open Preferences</source>
      <translation>Apri le Preferenze</translation>
    </message>
    <message>
      <source>Open a Match</source>
      <translation>Apri una partita</translation>
    </message>
    <message>
      <source>Open a deal that a friend has sent</source>
      <translation>Apri una smazzata mandata da un amico</translation>
    </message>
    <message>
      <source>Open a saved match</source>
      <translation>Apri una partita salvata</translation>
    </message>
    <message>
      <source>Open the line that a friend has sent you.</source>
      <translation>Apri la riga che ti ha mandato un amico.</translation>
    </message>
    <message>
      <source>Open these pages</source>
      <translation>Apri queste pagine</translation>
    </message>
    <message>
      <source>Open your long suit</source>
      <translation>Uscire al palo lungo</translation>
    </message>
    <message>
      <source>Open your long suit with {best}. That is where your small cards can become tricks.</source>
      <translation>Esci al palo lungo, con {best}. È lì che le tue piccole possono diventare prese.</translation>
    </message>
    <message>
      <source>Open your longest suit</source>
      <translation>Apri nel palo più lungo</translation>
    </message>
    <message>
      <source>Open your longest suit. With four or more cards and the 3 or the 2, knock; without an honour, never. Lead low when you hold one honour, or the 3 and the ace, so that your partner can help. With the 3 and the 2, or the 2 and the ace, lead an honour.</source>
      <translation>Esci al palo lungo. Con quattro o più carte e il 3 o il 2 bussa; senza pezzi, mai. Con un pezzo solo, o col ventinove (3 e asso), esci basso e lascia fare al compagno. Col venticinque (3 e 2) o col ventotto (2 e asso), esci di pezzo.</translation>
    </message>
    <message>
      <source>Opens {suit} in silence, so it is not a suit to knock in.</source>
      <translation>Apre a {suit} senza dire nulla, quindi non ha carte da busso.</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>Avversario</translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation>Avversari</translation>
    </message>
    <message>
      <source>Opposite you, its cards are yours to play. In either other seat, you and a partner defend.</source>
      <translation>Se è di fronte a te, le sue carte le giochi tu. Negli altri due posti, difendi insieme a un compagno.</translation>
    </message>
    <message>
      <source>Opposite you: you play it</source>
      <translation>Di fronte: lo giochi tu</translation>
    </message>
    <message>
      <source>Or stop after</source>
      <translation>Oppure</translation>
    </message>
    <message>
      <source>Or take all {worth} for a sola.</source>
      <translation>Oppure prendili tutti e {worth} per fare sola.</translation>
    </message>
    <message>
      <source>Order</source>
      <translation>Ordine</translation>
    </message>
    <message>
      <source>Order of the cards</source>
      <translation>Ordine delle carte</translation>
    </message>
    <message>
      <source>Order of the ranks</source>
      <translation>Ordine dei valori</translation>
    </message>
    <message>
      <source>Order of the suits</source>
      <translation>Ordine dei pali</translation>
    </message>
    <message>
      <source>Order of your hand</source>
      <translation>Ordine delle tue carte</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Altro</translation>
    </message>
    <message>
      <source>Other aces</source>
      <translation>Altri assi</translation>
    </message>
    <message>
      <source>Other ideas</source>
      <translation>Altre idee</translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation>Ahi!</translation>
    </message>
    <message>
      <source>Ouch! The player on your right takes 11⅓ points in a single trick.</source>
      <translation>Ahi! Chi sta alla tua destra incassa 11⅓ punti in una sola presa.</translation>
    </message>
    <message>
      <source>Out</source>
      <comment>eliminated</comment>
      <translation>Fuori</translation>
    </message>
    <message>
      <source>Overtake partner with {best}: it wins now and gives you the lead, while later it may be captured.</source>
      <translation>Supera il compagno con {best}: ora prende e ti dà la mano, mentre dopo può essere catturato.</translation>
    </message>
    <message>
      <source>Overtake partner with {best}: your good {suit} take tricks only if you have the lead.</source>
      <translation>Supera il compagno con {best}: le tue carte franche a {suit} prendono solo se sei tu di mano.</translation>
    </message>
    <message>
      <source>Packet {number}</source>
      <translation>Mazzetto {number}</translation>
    </message>
    <message>
      <source>Packets</source>
      <translation>Mazzetti</translation>
    </message>
    <message>
      <source>Panels and dialogs</source>
      <translation>Pannelli e finestre</translation>
    </message>
    <message>
      <source>Part with the right cards</source>
      <translation>Scartare le carte giuste</translation>
    </message>
    <message>
      <source>Part with your smallest cards first: {best}, not {other}.</source>
      <translation>Cedi prima le carte più piccole: {best}, non {other}.</translation>
    </message>
    <message>
      <source>Part with {best}: in so weak a suit it would only be captured.</source>
      <translation>Cedi {best}: in un palo così debole verrebbe solo catturato.</translation>
    </message>
    <message>
      <source>Part with {best}: it has no higher card beside it, and is easily captured in the play.</source>
      <translation>Cedi {best}: non ha accanto una carta più alta, ed è facile da catturare.</translation>
    </message>
    <message>
      <source>Partner</source>
      <translation>Compagno</translation>
    </message>
    <message>
      <source>Partner</source>
      <comment>as a subject</comment>
      <translation>Il compagno</translation>
    </message>
    <message>
      <source>Partner</source>
      <comment>on a name plate</comment>
      <translation>In coppia con te</translation>
    </message>
    <message>
      <source>Partner asked for {suit}, and is waiting for the suit to come back. Lead {best}.</source>
      <translation>Il compagno ha chiamato {suit} e aspetta il ritorno. Esci con {best}.</translation>
    </message>
    <message>
      <source>Partner expects {best}. Little is lost with {other}, but it breaks the conventions.</source>
      <translation>Il compagno si aspetta {best}. Con {other} perdi poco, ma vai contro le convenzioni.</translation>
    </message>
    <message>
      <source>Partner has no {suit} left, so {other} would run into the opponents’ higher cards. Lead {best}.</source>
      <translation>Il compagno è piombo a {suit}, quindi {other} finirebbe sotto le carte più alte degli avversari. Esci con {best}.</translation>
    </message>
    <message>
      <source>Partner has no {suit}, and cannot help {other}. Lead {best}, which partner may be able to win.</source>
      <translation>Il compagno non ha {suit}, e non può aiutare {other}. Esci con {best}, dove forse può prendere.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}, and leading them would expose it. Lead {best}.</source>
      <translation>Il compagno ha l’asso di {suit}, e uscendo lì lo esporresti. Esci con {best}.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}. Lead {best} to draw out the 3, and the ace is then good.</source>
      <translation>Il compagno ha l’asso di {suit}. Esci con {best} per far uscire il 3, e l’asso diventa franco.</translation>
    </message>
    <message>
      <source>Partner has the ace of {suit}. Lead {best} towards it, to help it home.</source>
      <translation>Il compagno ha l’asso di {suit}. Esci con {best}, per aiutarlo a salvarlo.</translation>
    </message>
    <message>
      <source>Partner has {card}, and can take this trick. Do not waste {other} on it: play {best}.</source>
      <translation>Il compagno ha {card}, e può fare questa presa. Non sprecarci {other}: gioca {best}.</translation>
    </message>
    <message>
      <source>Partner has {card}. Lead {best} to put partner in, and keep the lead on your side.</source>
      <translation>Il compagno ha {card}. Esci con {best} per farlo entrare, così la mano resta a voi.</translation>
    </message>
    <message>
      <source>Partner has {card}. Let it win, by leading {best}, and keep {other} for a trick of its own.</source>
      <translation>Il compagno ha {card}. Fallo prendere, uscendo con {best}, e tieni {other} per un’altra presa.</translation>
    </message>
    <message>
      <source>Partner knocked in {suit}, and should be able to win there. Lead {best} to put partner in.</source>
      <translation>Il compagno ha bussato a {suit}, e lì dovrebbe prendere. Esci con {best} per dargli la mano.</translation>
    </message>
    <message>
      <source>Partner knocked, which asks for your best card. Play {best}, then lead the suit back.</source>
      <translation>Il compagno ha bussato: vuole la tua carta migliore. Rispondi con {best}, poi torna al palo.</translation>
    </message>
    <message>
      <source>Partner knocked, which asks for your best card. Play {best}: {other} says you have no better.</source>
      <translation>Il compagno ha bussato: vuole la tua carta migliore. Rispondi con {best}: {other} dice che non hai di meglio.</translation>
    </message>
    <message>
      <source>Partner may well have the ace of {suit}, and leading them would expose it. Lead {best}.</source>
      <translation>Il compagno può avere l’asso di {suit}, e uscendo lì lo esporresti. Esci con {best}.</translation>
    </message>
    <message>
      <source>Partner may well take this trick, so put {best} on it. Kept, it is more often lost.</source>
      <translation>Può ben prendere il compagno, quindi mettici {best}. Se lo tieni, è più facile perderlo.</translation>
    </message>
    <message>
      <source>Partner probably has the ace of {suit}. Lead {best}, to help it home.</source>
      <translation>Il compagno ha probabilmente l’asso di {suit}. Esci con {best}, per aiutarlo a portarlo a casa.</translation>
    </message>
    <message>
      <source>Partner probably has {card}. Lead {best} to put partner in: {other} would get less help.</source>
      <translation>Probabilmente il compagno ha {card}. Esci con {best} per dargli la mano: {other} troverebbe meno aiuto.</translation>
    </message>
    <message>
      <source>Partner threw {suit} away and cannot help there, so do not lead away from {card}. Lead {best}.</source>
      <translation>Il compagno ha scartato {suit} e lì non può aiutarti: non muovere il palo dove hai {card}. Esci con {best}.</translation>
    </message>
    <message>
      <source>Partner threw {suit} away, which shows weakness there: {other} would get no help. Lead {best}.</source>
      <translation>Il compagno ha rifiutato {suit}, quindi lì è debole: {other} non troverebbe aiuto. Esci con {best}.</translation>
    </message>
    <message>
      <source>Partner will probably take this trick, so load it with {best}. Kept, it is more often lost.</source>
      <translation>Probabilmente prende il compagno, quindi carica con {best}. Se lo tieni, è più facile perderlo.</translation>
    </message>
    <message>
      <source>Partners agree on what their signals promise. The computer keeps to these conventions, and expects them of you. The honours are the 3, the 2 and the ace.</source>
      <translation>I compagni sanno che cosa promette ogni segnale. Il computer segue queste convenzioni, e se le aspetta da te. I pezzi sono il 3, il 2 e l’asso.</translation>
    </message>
    <message>
      <source>Partners may not discuss their cards. But whoever leads may say one of three words: busso, {last} or {more}. The opponents hear it too.</source>
      <translation>I compagni non possono parlare delle carte. Ma chi è di mano può dire una di tre parole: busso, {last} o {more}. La sentono anche gli avversari.</translation>
    </message>
    <message>
      <source>Partners sit opposite and count their tricks together. The ace of batons is an ordinary ace, and the last trick takes the fractions, so every deal is worth 11. A pair that takes all 11 gives them to the other pair instead. The first pair to reach 21 loses.</source>
      <translation>I compagni siedono di fronte e contano insieme le prese. L’asso di bastoni è un asso come gli altri e l’ultima presa raccoglie i terzi avanzati, così ogni smazzata vale 11. La coppia che li prende tutti e 11 li segna invece all’altra. Perde la prima coppia che arriva a 21.</translation>
    </message>
    <message>
      <source>Partners sit opposite each other, and everyone is dealt ten cards. Each side tries to take the valuable cards in its tricks, and to win the last trick.</source>
      <translation>I compagni siedono uno di fronte all’altro, e ognuno riceve dieci carte. Ogni coppia cerca di prendere le carte di valore e di fare l’ultima presa.</translation>
    </message>
    <message>
      <source>Partners!</source>
      <translation>Compagni!</translation>
    </message>
    <message>
      <source>Partner’s card can still be beaten, so do not risk {other} on it. Play {best}.</source>
      <translation>La carta del compagno può ancora essere superata: non rischiarci sopra {other}. Gioca {best}.</translation>
    </message>
    <message>
      <source>Partner’s card may not hold. Go up with {best}, so that the trick stays on your side.</source>
      <translation>La carta del compagno può non bastare. Sali con {best}, perché la presa resti vostra.</translation>
    </message>
    <message>
      <source>Partner’s trick does not need {other}, which can win one of its own. Play {best}.</source>
      <translation>Alla presa del compagno non serve {other}, che può farne una sua. Gioca {best}.</translation>
    </message>
    <message>
      <source>Pas&amp;te a Deal</source>
      <translation>In&amp;colla una smazzata</translation>
    </message>
    <message>
      <source>Pass</source>
      <comment>a bid</comment>
      <translation>Passo</translation>
    </message>
    <message>
      <source>Paste a Deal</source>
      <translation>Incolla una smazzata</translation>
    </message>
    <message>
      <source>Paste a deal</source>
      <translation>Incolla una smazzata</translation>
    </message>
    <message>
      <source>Piacentine</source>
      <translation>Piacentine</translation>
    </message>
    <message>
      <source>Pick a partner from the steps</source>
      <translation>Scegli un compagno dai gradini</translation>
    </message>
    <message>
      <source>Pick an opponent from the steps</source>
      <translation>Scegli un avversario dai gradini</translation>
    </message>
    <message>
      <source>Pick the cards as they were dealt.</source>
      <translation>Scegli le carte come sono state date.</translation>
    </message>
    <message>
      <source>Pick two packets, and pluck from the others.</source>
      <translation>Scegli due mazzetti e spizzica dagli altri.</translation>
    </message>
    <message>
      <source>Pick your packets</source>
      <translation>Scegliere i mazzetti</translation>
    </message>
    <message>
      <source>Picking</source>
      <translation>Scelta</translation>
    </message>
    <message>
      <source>Piombo</source>
      <translation>Piombo</translation>
    </message>
    <message>
      <source>Place the Grid Yourself…</source>
      <translation>Posiziona tu la griglia…</translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation>Prepara il finale</translation>
    </message>
    <message>
      <source>Plan the last trick</source>
      <translation>Preparare l’ultima presa</translation>
    </message>
    <message>
      <source>Plan the two hands as one: win with a 3 in one, and add the ace from the other. In defence, look at the dummy before you lead, and keep your aces away from its 3s and 2s.</source>
      <translation>Pensa alle due mani come a una sola: prendi col 3 di una e carica l’asso dell’altra. In difesa, guarda il morto prima di uscire, e tieni i tuoi assi lontani dai suoi 3 e 2.</translation>
    </message>
    <message>
      <source>Planning the last trick</source>
      <translation>L’ultima presa</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a card</comment>
      <translation>Gioca</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a game</comment>
      <translation>Gioca</translation>
    </message>
    <message>
      <source>Play</source>
      <comment>tab of the preferences</comment>
      <translation>Gioco</translation>
    </message>
    <message>
      <source>Play Again</source>
      <translation>Rigioca</translation>
    </message>
    <message>
      <source>Play It Anyway</source>
      <translation>Giocala lo stesso</translation>
    </message>
    <message>
      <source>Play Round {number}</source>
      <translation>Gioca il {number}º turno</translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation>Gioca questa smazzata</translation>
    </message>
    <message>
      <source>Play a Match</source>
      <translation>Gioca una partita</translation>
    </message>
    <message>
      <source>Play a card</source>
      <translation>Giocare una carta</translation>
    </message>
    <message>
      <source>Play a coin that leaves the trick to your partner.</source>
      <translation>Gioca denari lasciando la presa al compagno.</translation>
    </message>
    <message>
      <source>Play a forced card for me</source>
      <translation>Gioca per me le carte obbligate</translation>
    </message>
    <message>
      <source>Play a match to the end and it is kept here, ready to review, with your statistics.</source>
      <translation>Gioca una partita fino in fondo e la ritrovi qui, pronta da rivedere, con le tue statistiche.</translation>
    </message>
    <message>
      <source>Play a numbered deal</source>
      <translation>Gioca una smazzata numerata</translation>
    </message>
    <message>
      <source>Play and say “{signal}”</source>
      <translation>Gioca e di’ «{signal}»</translation>
    </message>
    <message>
      <source>Play at an Even Table</source>
      <translation>Gioca a un tavolo alla pari</translation>
    </message>
    <message>
      <source>Play for every trick, since a cappotto doubles the stake. {best} gives the best chance of it.</source>
      <translation>Gioca per tutte le prese: il cappotto raddoppia la posta. Con {best} hai più probabilità di farlo.</translation>
    </message>
    <message>
      <source>Play for the contract</source>
      <translation>Giocare per il contratto</translation>
    </message>
    <message>
      <source>Play for the match</source>
      <translation>Giocare per la partita</translation>
    </message>
    <message>
      <source>Play for the match, not the deal: at this score {best} wins it more often than {other}.</source>
      <translation>Gioca per la partita, non per la smazzata: con questo punteggio {best} la vince più spesso {other:di}.</translation>
    </message>
    <message>
      <source>Play from the dummy’s hand now</source>
      <translation>Ora gioca una carta del morto</translation>
    </message>
    <message>
      <source>Play from your own hand now</source>
      <translation>Ora gioca una carta tua</translation>
    </message>
    <message>
      <source>Play in two pairs</source>
      <translation>Si gioca a coppie</translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation>Ripeti la mossa annullata</translation>
    </message>
    <message>
      <source>Play la Bella</source>
      <translation>Gioca la bella</translation>
    </message>
    <message>
      <source>Play the Four Deals</source>
      <translation>Gioca le quattro smazzate</translation>
    </message>
    <message>
      <source>Play the chosen card, or cut a pause short</source>
      <translation>Gioca la carta scelta, o abbrevia una pausa</translation>
    </message>
    <message>
      <source>Play the dummy’s strongest sword.</source>
      <translation>Gioca la carta di spade più forte del morto.</translation>
    </message>
    <message>
      <source>Play the hand as it was dealt, and lead</source>
      <translation>Giochi con le carte servite, ed esci tu</translation>
    </message>
    <message>
      <source>Play the highest card that still loses. If you must win, win with your most dangerous card.</source>
      <translation>Gioca la carta più alta che non prende. Se devi prendere, fallo con la più pericolosa.</translation>
    </message>
    <message>
      <source>Play the highest card that still loses: {best} goes for free now, and {other} can duck later.</source>
      <translation>Vai sotto con la più alta: ora ti liberi gratis {best:di}, e {other} servirà dopo.</translation>
    </message>
    <message>
      <source>Play the same cards as a friend.</source>
      <translation>Gioca le stesse carte di un amico.</translation>
    </message>
    <message>
      <source>Play to</source>
      <translation>Si vince a</translation>
    </message>
    <message>
      <source>Play with these cards</source>
      <translation>Gioca con queste carte</translation>
    </message>
    <message>
      <source>Play without undo or hints, and it appears here.</source>
      <translation>Gioca senza annullamenti né consigli, e comparirà qui.</translation>
    </message>
    <message>
      <source>Play your best card of this suit, and return it</source>
      <translation>Gioca la tua carta migliore e torna al palo</translation>
    </message>
    <message>
      <source>Play your best card, even the ace. If you win, take your sure tricks and then return the suit. When an opponent knocks, play low.</source>
      <translation>Gioca la tua carta migliore, anche l’asso. Se prendi, incassa le prese sicure e poi torna al palo. Se bussa un avversario, stai basso.</translation>
    </message>
    <message>
      <source>Play your highest cup that still loses.</source>
      <translation>Gioca la carta di coppe più alta che non prende.</translation>
    </message>
    <message>
      <source>Play your last card.</source>
      <translation>Gioca la tua ultima carta.</translation>
    </message>
    <message>
      <source>Play your own hand and the dummy’s together.</source>
      <translation>Gioca insieme le tue carte e quelle del morto.</translation>
    </message>
    <message>
      <source>Play {best} now, so that {card} is left to take the last trick and its whole point.</source>
      <translation>Gioca ora {best}, così ti resta {card} per l’ultima presa e il suo punto.</translation>
    </message>
    <message>
      <source>Play {best} now, while {card} may have to take it. Kept, it is even likelier to be yours.</source>
      <translation>Gioca ora {best}, finché {card} può essere costretto a prenderlo. Se lo tieni, è ancora più probabile che ti resti.</translation>
    </message>
    <message>
      <source>Play {best} now: a later player will probably have to beat it, and take its points.</source>
      <translation>Gioca ora {best}: chi viene dopo dovrà probabilmente superarlo, e prendersi i suoi punti.</translation>
    </message>
    <message>
      <source>Play {best} now: it will probably get through, and is in more danger if you keep it.</source>
      <translation>Gioca ora {best}: probabilmente passa, e se lo tieni rischia di più.</translation>
    </message>
    <message>
      <source>Play {best} to empty that suit, and throw the ace of batons on it later. Keep {other} as cover.</source>
      <translation>Gioca {best} per piombarti, e scarica poi su quel palo l’asso di bastoni. Tieni {other} a copertura.</translation>
    </message>
    <message>
      <source>Play {best} to empty that suit. Keep {other} as cover, so that {card} need not win a trick.</source>
      <translation>Gioca {best} per piombarti. Tieni {other} a copertura, così {card} non è costretto a prendere.</translation>
    </message>
    <message>
      <source>Play {best} to shorten that suit. Once you are out of {suit}, you can throw {card} on them.</source>
      <translation>Gioca {best} per accorciare il palo. Una volta piombo a {suit}, potrai scaricare {card}.</translation>
    </message>
    <message>
      <source>Play {best}, and keep the 3 with the ace until the 2 has gone. Both are then good.</source>
      <translation>Gioca {best}, e tieni il ventinove finché non cade il 2. Poi 3 e asso sono franchi.</translation>
    </message>
    <message>
      <source>Play {best}, and keep {other}: you will need a low card later, to lose a costlier trick.</source>
      <translation>Gioca {best} e tieni {other}: dopo ti servirà una carta bassa, per evitare una presa più carica.</translation>
    </message>
    <message>
      <source>Play {best}, which a later player can still beat. {other} is far likelier to take the trick.</source>
      <translation>Gioca {best}, che chi viene dopo può ancora superare. Con {other} rischi molto di più di prendere.</translation>
    </message>
    <message>
      <source>Play {best}, your last in the suit. When {suit} are next led, you can throw {card}.</source>
      <translation>Gioca {best} e piombati. Poi, quando escono a {suit}, potrai scaricare {card}.</translation>
    </message>
    <message>
      <source>Play {card}.</source>
      <translation>Gioca {card}.</translation>
    </message>
    <message>
      <source>Play {suit} from the dummy</source>
      <translation>Gioca {suit} dal morto</translation>
    </message>
    <message>
      <source>Played</source>
      <translation>Giocate</translation>
    </message>
    <message>
      <source>Played</source>
      <comment>a card</comment>
      <translation>Giocata</translation>
    </message>
    <message>
      <source>Played by you</source>
      <translation>Lo giochi tu</translation>
    </message>
    <message>
      <source>Played by {name}</source>
      <translation>Lo gioca {name}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Giocatori</translation>
    </message>
    <message>
      <source>Playing Tressette well</source>
      <translation>Giocare bene a Tressette</translation>
    </message>
    <message>
      <source>Playing by keyboard</source>
      <translation>Con la tastiera</translation>
    </message>
    <message>
      <source>Playing for your partner</source>
      <translation>Rispondere e tornare</translation>
    </message>
    <message>
      <source>Playing well</source>
      <translation>Giocare bene</translation>
    </message>
    <message>
      <source>Plucking</source>
      <translation>Spizzicare</translation>
    </message>
    <message>
      <source>Points</source>
      <comment>counted in a deal</comment>
      <translation>Punti</translation>
    </message>
    <message>
      <source>Points
a deal</source>
      <translation>Punti a
smazzata</translation>
    </message>
    <message>
      <source>Points a deal</source>
      <translation>Punti a smazzata</translation>
    </message>
    <message>
      <source>Points are bad:
the lowest wins</source>
      <translation>I punti pesano:
vince chi ne ha meno</translation>
    </message>
    <message>
      <source>Points are bad: take as few as you can.</source>
      <translation>I punti pesano: prendine meno che puoi.</translation>
    </message>
    <message>
      <source>Points for the ace of batons</source>
      <translation>Punti dell’asso di bastoni</translation>
    </message>
    <message>
      <source>Points taken after {card}: {points}</source>
      <translation>Punti presi dopo {card}: {points}</translation>
    </message>
    <message>
      <source>Points taken after {card}: {points}. After {other}: {other_points}.</source>
      <translation>Punti presi dopo {card}: {points}. Dopo {other}: {other_points}.</translation>
    </message>
    <message>
      <source>Points taken so far: {points}.</source>
      <translation>Punti presi finora: {points}.</translation>
    </message>
    <message>
      <source>Position</source>
      <translation>Posizione</translation>
    </message>
    <message>
      <source>Position in the deal</source>
      <translation>Posizione nella smazzata</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Esercitati</translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation>Preferenze</translation>
    </message>
    <message>
      <source>Press the leader</source>
      <translation>Caricare chi è in testa</translation>
    </message>
    <message>
      <source>Press the rival with the lowest score: {best} sends more points that way than {other}.</source>
      <translation>Carica il rivale con meno punti: {best} gliene manda più {other:di}.</translation>
    </message>
    <message>
      <source>Preview of the deck</source>
      <translation>Anteprima del mazzo</translation>
    </message>
    <message>
      <source>Previous</source>
      <comment>page</comment>
      <translation>Precedente</translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation>Carta precedente</translation>
    </message>
    <message>
      <source>Previous mistake</source>
      <translation>Errore precedente</translation>
    </message>
    <message>
      <source>Previous month</source>
      <translation>Mese precedente</translation>
    </message>
    <message>
      <source>Previous total</source>
      <translation>Totale precedente</translation>
    </message>
    <message>
      <source>Progress of the analysis</source>
      <translation>Avanzamento dell’analisi</translation>
    </message>
    <message>
      <source>Progress through the lesson</source>
      <translation>Avanzamento della lezione</translation>
    </message>
    <message>
      <source>Put aces and court cards on tricks that your partner is sure to win, and blanks on the others.</source>
      <translation>Metti assi e figure sulle prese sicure del compagno, e scartine sulle altre.</translation>
    </message>
    <message>
      <source>Put in {best}: it wins the trick or forces out a higher card, while {other} lets them win cheaply.</source>
      <translation>Metti {best}: o prende, o fa cadere una carta più alta. Con {other} prendono a buon mercato.</translation>
    </message>
    <message>
      <source>Put {best} aside, where it cannot be captured: the last trick wins it back. Keep {other} to play.</source>
      <translation>Metti da parte {best}, dove nessuno lo cattura: lo riprendi con l’ultima presa. Tieni {other} per il gioco.</translation>
    </message>
    <message>
      <source>Put {best} aside. The discards go with the last trick, so you can still win their points.</source>
      <translation>Metti da parte {best}. Gli scarti vanno con l’ultima presa, così puoi ancora farne i punti.</translation>
    </message>
    <message>
      <source>Put {best} on partner’s trick. Only whole points score, and its third may complete one.</source>
      <translation>Carica {best} sulla presa del compagno. Valgono solo i punti interi, e quel terzo può completarne uno.</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>Problemi</translation>
    </message>
    <message>
      <source>Quit Anyway</source>
      <translation>Esci comunque</translation>
    </message>
    <message>
      <source>Quit Without Saving?</source>
      <translation>Uscire senza salvare?</translation>
    </message>
    <message>
      <source>Quit the game</source>
      <translation>Esci dal gioco</translation>
    </message>
    <message>
      <source>Rank of column {number}: {rank}</source>
      <translation>Valore della colonna {number}: {rank}</translation>
    </message>
    <message>
      <source>Rank order</source>
      <translation>Ordine dei valori</translation>
    </message>
    <message>
      <source>Rating</source>
      <translation>Valutazione</translation>
    </message>
    <message>
      <source>Re&amp;play This Deal</source>
      <translation>Ri&amp;gioca la smazzata</translation>
    </message>
    <message>
      <source>Re&amp;view</source>
      <translation>&amp;Rivedi</translation>
    </message>
    <message>
      <source>Read down your side’s column. Three aces make 3. Ten cards at a third each make 3⅓. The last trick makes 1. Together that is 7⅓.</source>
      <translation>Leggi la vostra colonna. Tre assi fanno 3. Dieci carte da un terzo fanno 3⅓. L’ultima presa fa 1. In tutto 7⅓.</translation>
    </message>
    <message>
      <source>Read the discards</source>
      <translation>Leggere gli scarti</translation>
    </message>
    <message>
      <source>Read the page, then continue</source>
      <translation>Leggi la pagina, poi continua</translation>
    </message>
    <message>
      <source>Read the trick</source>
      <translation>Leggere la presa</translation>
    </message>
    <message>
      <source>Reading the cards…</source>
      <translation>Lettura delle carte…</translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation>Leggere gli scarti</translation>
    </message>
    <message>
      <source>Reads your hand better with every trick.</source>
      <translation>A ogni presa ti legge meglio le carte.</translation>
    </message>
    <message>
      <source>Real Deal</source>
      <translation>Smazzata vera</translation>
    </message>
    <message>
      <source>Really</source>
      <translation>Realtà</translation>
    </message>
    <message>
      <source>Rebuilding the list of your matches…</source>
      <translation>Ricostruisco l’elenco delle tue partite…</translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation>Riduci le animazioni</translation>
    </message>
    <message>
      <source>Regulars</source>
      <translation>Soci</translation>
    </message>
    <message>
      <source>Regulars…</source>
      <translation>Scegli i soci…</translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation>Rivincita</translation>
    </message>
    <message>
      <source>Remember what a busso asks for.</source>
      <translation>Ricorda che cosa chiede il busso.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Rimuovi</translation>
    </message>
    <message>
      <source>Remove Deck</source>
      <translation>Rimuovi mazzo</translation>
    </message>
    <message>
      <source>Remove the deck “{name}”? The files you imported it from are not touched.</source>
      <translation>Rimuovere il mazzo «{name}»? I file da cui l’hai importato restano intatti.</translation>
    </message>
    <message>
      <source>Remove this deck</source>
      <translation>Rimuovi questo mazzo</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Rinomina</translation>
    </message>
    <message>
      <source>Rename Deck</source>
      <translation>Rinomina mazzo</translation>
    </message>
    <message>
      <source>Rename this deck</source>
      <translation>Rinomina questo mazzo</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Rinomina…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Sostituisci</translation>
    </message>
    <message>
      <source>Replay</source>
      <comment>another ending of a match</comment>
      <translation>Rigiocata</translation>
    </message>
    <message>
      <source>Replay this deal</source>
      <translation>Rigioca questa smazzata</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Esito</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Riprendi</translation>
    </message>
    <message>
      <source>Return partner’s suit</source>
      <translation>Tornare al palo del compagno</translation>
    </message>
    <message>
      <source>Return to the real deal, or leave the review</source>
      <translation>Torna alla smazzata vera, o esci dall’analisi</translation>
    </message>
    <message>
      <source>Return your partner’s suit.</source>
      <translation>Torna al palo del compagno.</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Rivedi</translation>
    </message>
    <message>
      <source>Review</source>
      <comment>title</comment>
      <translation>Analisi</translation>
    </message>
    <message>
      <source>Review Match</source>
      <translation>Rivedi partita</translation>
    </message>
    <message>
      <source>Review a match</source>
      <translation>Rivedi una partita</translation>
    </message>
    <message>
      <source>Review the deals played</source>
      <translation>Rivedi le smazzate giocate</translation>
    </message>
    <message>
      <source>Review your deals in two matches or more, and the chart shows what your mistakes cost.</source>
      <translation>Rivedi le smazzate di almeno due partite, e il grafico mostrerà quanto costano i tuoi errori.</translation>
    </message>
    <message>
      <source>Right</source>
      <comment>a count</comment>
      <translation>Giuste</translation>
    </message>
    <message>
      <source>Right in {right} of {count}.</source>
      <translation>Giuste: {right} su {count}.</translation>
    </message>
    <message>
      <source>Right margin</source>
      <translation>Margine destro</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>Giusto!</translation>
    </message>
    <message>
      <source>Right! {choice} is sound.</source>
      <translation>Giusto! {choice} va bene.</translation>
    </message>
    <message>
      <source>Risk {best} now. Kept until it is bare, it is more likely to capture the ace of batons.</source>
      <translation>Rischia ora {best}. Se resta secco, è più facile che prenda l’asso di bastoni.</translation>
    </message>
    <message>
      <source>Risk {best} now. Later, somebody is likelier to have no {suit} and throw the ace of batons on it.</source>
      <translation>Rischia ora {best}. Più tardi è più facile che qualcuno sia piombo a {suit}, e ci scarichi l’asso di bastoni.</translation>
    </message>
    <message>
      <source>Round {number}</source>
      <translation>{number}º turno</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Righe</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regole</translation>
    </message>
    <message>
      <source>Rules and keys</source>
      <translation>Regole e tasti</translation>
    </message>
    <message>
      <source>Rules apply from the next match. The one in progress keeps its own.</source>
      <translation>Le regole valgono dalla prossima partita. Quella in corso non cambia.</translation>
    </message>
    <message>
      <source>Run out of a suit, then throw what would cost most.</source>
      <translation>Resta senza un palo, poi scarica quello che costa di più.</translation>
    </message>
    <message>
      <source>Run your good cards</source>
      <translation>Incassare le carte franche</translation>
    </message>
    <message>
      <source>Run your {suit} from the top, with {best}. Partner may have to overtake {other}, and block them.</source>
      <translation>Incassa il palo di {suit} dall’alto, con {best}. Il compagno può dover superare {other}, e bloccarlo.</translation>
    </message>
    <message>
      <source>Rung {number}</source>
      <translation>{number}º gradino</translation>
    </message>
    <message>
      <source>Rungs {first} to {last}</source>
      <translation>Gradini {first}–{last}</translation>
    </message>
    <message>
      <source>Running &amp;Points</source>
      <translation>&amp;Parziale della smazzata</translation>
    </message>
    <message>
      <source>Running Points</source>
      <translation>Parziale</translation>
    </message>
    <message>
      <source>Running a suit</source>
      <translation>Tirare un palo</translation>
    </message>
    <message>
      <source>S&amp;tudy…</source>
      <translation>S&amp;tudio…</translation>
    </message>
    <message>
      <source>Safely home. When the deal is counted, accusi add 6 points to your side’s score and 3 to theirs. To see them again during a deal, choose Accusi in the View menu.</source>
      <translation>Presa al sicuro. Alla conta, le accuse danno 6 punti a voi e 3 a loro. Per rivederle durante una smazzata, scegli Accuse nel menu Visualizza.</translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation>&amp;Salva con nome…</translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation>Salva con nome…</translation>
    </message>
    <message>
      <source>Save low cards for giving the lead away. Never lead a suit that nobody else holds.</source>
      <translation>Conserva le carte basse per cedere la mano. Non uscire mai in un palo che nessun altro ha.</translation>
    </message>
    <message>
      <source>Save the Match</source>
      <translation>Salva la partita</translation>
    </message>
    <message>
      <source>Save the match to a file</source>
      <translation>Salva la partita in un file</translation>
    </message>
    <message>
      <source>Save {other} for the rival with the lowest score, who is not taking this trick. Play {best}.</source>
      <translation>Conserva {other} per il rivale con meno punti, che ora non prende. Gioca {best}.</translation>
    </message>
    <message>
      <source>Say busso if it has the 3 or the 2. Avoid opening a lone card, or a suit of two weak ones.</source>
      <translation>Bussa se hai il 3 o il 2. Evita di aprire con una carta secca, o in un palo di due carte deboli.</translation>
    </message>
    <message>
      <source>Say nothing here. Your word denies an honour, but you hold {card}.</source>
      <translation>Qui taci. La tua parola nega un pezzo, ma hai {card}.</translation>
    </message>
    <message>
      <source>Say nothing here: the word can tell partner nothing of use, and the other side hears it too.</source>
      <translation>Qui taci: la parola non dice nulla di utile al compagno, e la sentono anche gli avversari.</translation>
    </message>
    <message>
      <source>Say the right word with it.</source>
      <translation>E di’ la parola giusta.</translation>
    </message>
    <message>
      <source>Say “{signal}” with it.</source>
      <translation>Di’ «{signal}».</translation>
    </message>
    <message>
      <source>Say “{signal}” with the card that you lead</source>
      <translation>Di’ «{signal}» con la carta di uscita</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>Punteggio</translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation>Segnapunti</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Segnapunti</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Punteggio</translation>
    </message>
    <message>
      <source>Seat 2, after you</source>
      <translation>Posto 2, dopo di te</translation>
    </message>
    <message>
      <source>Seat 3, your partner</source>
      <translation>Posto 3, il tuo compagno</translation>
    </message>
    <message>
      <source>Seat the club’s regulars</source>
      <translation>Fai sedere i soci del circolo</translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation>Posto {number}</translation>
    </message>
    <message>
      <source>Second hand low</source>
      <translation>Secondo di mano, stare bassi</translation>
    </message>
    <message>
      <source>Second hand stays low. Play {best}, and keep {other} for a trick with more in it.</source>
      <translation>Secondo di mano si sta bassi. Gioca {best}, e tieni {other} per una presa più ricca.</translation>
    </message>
    <message>
      <source>Second hand stays low. Play {best}: {other} is for catching the ace.</source>
      <translation>Secondo di mano si sta bassi. Gioca {best}: {other} serve per catturare l’asso.</translation>
    </message>
    <message>
      <source>Second low, third high</source>
      <translation>Secondo basso, terzo alto</translation>
    </message>
    <message>
      <source>Second to play, stay low: your partner is last and will see everything. Third, you are your side’s last word, so play high enough to keep the last player’s ace from winning. Last, take a trick that is worth having with the cheapest card that does it.</source>
      <translation>Da secondo stai basso: il compagno gioca per ultimo e vede tutto. Da terzo sei l’ultima parola della coppia: sali abbastanza perché l’ultimo non faccia l’asso. Da ultimo, se la presa conviene, falla con la carta più piccola che basta.</translation>
    </message>
    <message>
      <source>See Their Play</source>
      <translation>Guarda il suo gioco</translation>
    </message>
    <message>
      <source>See Your Key Moment</source>
      <translation>Il momento chiave</translation>
    </message>
    <message>
      <source>See how {name} played this deal</source>
      <translation>Guarda come {name} ha giocato questa smazzata</translation>
    </message>
    <message>
      <source>See the Result</source>
      <translation>Vedi il risultato</translation>
    </message>
    <message>
      <source>See the accusi</source>
      <translation>Guarda le accuse</translation>
    </message>
    <message>
      <source>See the goal, the order and worth of the cards, and what the marks mean</source>
      <translation>Vedi lo scopo, l’ordine e il valore delle carte, e il significato dei segni</translation>
    </message>
    <message>
      <source>See the last trick</source>
      <translation>Guarda l’ultima presa</translation>
    </message>
    <message>
      <source>See the score sheet</source>
      <translation>Guarda il segnapunti</translation>
    </message>
    <message>
      <source>See your history and statistics</source>
      <translation>Guarda storico e statistiche</translation>
    </message>
    <message>
      <source>Send the position or the deal to a friend</source>
      <translation>Manda la posizione o la smazzata a un amico</translation>
    </message>
    <message>
      <source>Send to a friend</source>
      <translation>Manda a un amico</translation>
    </message>
    <message>
      <source>Send…</source>
      <translation>Manda…</translation>
    </message>
    <message>
      <source>Set up a deal</source>
      <translation>Imposta una smazzata</translation>
    </message>
    <message>
      <source>Set up a suit</source>
      <translation>Affrancare un palo</translation>
    </message>
    <message>
      <source>Set up your {suit} first, with {best}. Keep {other} as your way back to them.</source>
      <translation>Prima affranca {suit:art}, con {best}. Tieni {other} come rientro.</translation>
    </message>
    <message>
      <source>Setting up a long suit</source>
      <translation>Affrancare e rientrare</translation>
    </message>
    <message>
      <source>Shared win</source>
      <translation>Vinta alla pari</translation>
    </message>
    <message>
      <source>Shed the danger</source>
      <translation>Scaricare i carichi</translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation>Fammi vedere</translation>
    </message>
    <message>
      <source>Show all hands</source>
      <translation>Mostra tutte le mani</translation>
    </message>
    <message>
      <source>Show both cards played on in a likely deal</source>
      <translation>Guarda come andrebbe con l’una e con l’altra carta</translation>
    </message>
    <message>
      <source>Show each card’s points</source>
      <translation>Mostra i punti di ogni carta</translation>
    </message>
    <message>
      <source>Show or hide the card counter</source>
      <translation>Mostra o nascondi il contacarte</translation>
    </message>
    <message>
      <source>Show or hide the game log</source>
      <translation>Mostra o nascondi la cronaca</translation>
    </message>
    <message>
      <source>Show or hide the running points</source>
      <translation>Mostra o nascondi il parziale della smazzata</translation>
    </message>
    <message>
      <source>Show the Answer</source>
      <translation>Mostra la risposta</translation>
    </message>
    <message>
      <source>Show the answer, instead of trying again</source>
      <translation>Mostra la risposta, invece di riprovare</translation>
    </message>
    <message>
      <source>Signal truly</source>
      <translation>Segnalare il vero</translation>
    </message>
    <message>
      <source>Signals</source>
      <translation>Segnali</translation>
    </message>
    <message>
      <source>Signals are allowed</source>
      <translation>I segnali sono ammessi</translation>
    </message>
    <message>
      <source>Silver cup</source>
      <translation>Coppa d’argento</translation>
    </message>
    <message>
      <source>Six batons with the 2 call for a busso. A lower card finds the 3, and your 2 stays to take the next round.</source>
      <translation>Sei bastoni col 2 vogliono il busso. Una carta più bassa cerca il 3, e il tuo 2 resta per il giro dopo.</translation>
    </message>
    <message>
      <source>Six coins had fallen and you held three. The tenth was the ace, all alone.</source>
      <translation>Erano caduti sei denari e tu ne avevi tre. Il decimo era l’asso, secco.</translation>
    </message>
    <message>
      <source>Six tricks to your side! But now swords are led, and an opponent is winning. You have none, so you may play any card.</source>
      <translation>Sei prese per voi! Ma ora si gioca a spade, e sta prendendo un avversario. Tu non ne hai, quindi puoi giocare quello che vuoi.</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>Salta</translation>
    </message>
    <message>
      <source>Skip to the Result</source>
      <translation>Vai al risultato</translation>
    </message>
    <message>
      <source>Slate felt</source>
      <translation>Panno ardesia</translation>
    </message>
    <message>
      <source>Slow</source>
      <translation>Lenta</translation>
    </message>
    <message numerus="yes">
      <source>So far you have won {n} games</source>
      <extracomment>So far you have won {n} game</extracomment>
      <translation>
        <numerusform>Finora hai vinto {n} partita</numerusform>
        <numerusform>Finora hai vinto {n} partite</numerusform>
      </translation>
    </message>
    <message>
      <source>So far your partner thinks that you do not want coins. The second card changes the message.</source>
      <translation>Per ora il compagno crede che tu non voglia denari. La seconda carta cambia il messaggio.</translation>
    </message>
    <message>
      <source>Sola</source>
      <translation>Sola</translation>
    </message>
    <message>
      <source>Sola in {game}</source>
      <translation>Sola nel {game}</translation>
    </message>
    <message>
      <source>Sola!</source>
      <translation>Sola!</translation>
    </message>
    <message>
      <source>Sola! With a total below 21, you would simply add 21 to each of the others. Yours is 30, so you may take 21 off your own instead. That is the usual choice, but either will do here.</source>
      <translation>Sola! Con un totale sotto 21, daresti solo 21 a ciascuno degli altri. Tu hai 30, quindi puoi invece togliertene 21. È la scelta più comune, ma qui vanno bene entrambe.</translation>
    </message>
    <message>
      <source>Sole</source>
      <comment>plural of sola</comment>
      <translation>Sola</translation>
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
      <translation>Risolto!</translation>
    </message>
    <message>
      <source>Some combinations score just for being dealt to one player. The ace, 2 and 3 of one suit make a napoletana, worth 3 points.</source>
      <translation>Certe combinazioni danno punti solo ad averle in mano. Asso, 2 e 3 dello stesso palo fanno una napoletana, che vale 3 punti.</translation>
    </message>
    <message>
      <source>Some hands score just for being dealt. Such a combination is called an accuso. The ace, 2 and 3 of one suit make a napoletana, worth 3 points.</source>
      <translation>Certe combinazioni danno punti solo ad averle in mano: sono le accuse. Asso, 2 e 3 dello stesso palo fanno una napoletana, che vale 3 punti.</translation>
    </message>
    <message>
      <source>Somebody else has the lead again. That is Traversone: play the highest card that loses, throw your worst cards when you cannot follow suit, and keep low ones to escape.</source>
      <translation>Ora la mano è di nuovo a un altro. Questo è il Traversone: gioca la più alta che non prende, scarta le peggiori quando non puoi rispondere e tieni le basse per cedere la mano.</translation>
    </message>
    <message>
      <source>Somebody else pays for your king, and you still have the 4 for the next round.</source>
      <translation>Il tuo re lo paga un altro, e per il prossimo giro hai ancora il 4.</translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation>Qualcosa è andato storto</translation>
    </message>
    <message>
      <source>Spare your partner</source>
      <translation>Risparmia il compagno</translation>
    </message>
    <message>
      <source>Speak with your discards</source>
      <translation>Scarto a chiamare e di rifiuto</translation>
    </message>
    <message>
      <source>Spend high cards early</source>
      <translation>Giocare presto le carte alte</translation>
    </message>
    <message>
      <source>Spend {best} first, even if it wins. Keep {other}: you will need it to get off lead.</source>
      <translation>Liberati prima {best:di}, anche se prende. Tieni {other}: ti servirà per cedere la mano.</translation>
    </message>
    <message>
      <source>Spend {best} now, when the ace is unlikely to fall on it. Kept, it may have to capture that ace.</source>
      <translation>Liberati ora {best:di}: è difficile che l’asso ci cada sopra. Più tardi può doverlo prendere.</translation>
    </message>
    <message>
      <source>Spend {best} now. Keep {other} to get off lead, or your other cards may have to take the rest.</source>
      <translation>Liberati ora {best:di}. Tieni {other} per cedere la mano, o rischi di fare tutte le altre prese.</translation>
    </message>
    <message>
      <source>Spend {best} now: kept, it may win a costlier trick. Keep {other} to duck that one.</source>
      <translation>Liberati ora {best:di}: dopo può fare una presa più carica. Tieni {other} per andare sotto allora.</translation>
    </message>
    <message>
      <source>Spend {best} on this cheap trick. You will need {other} as cover for your ace of batons.</source>
      <translation>Liberati {best:di} su questa presa leggera. {other} ti servirà a copertura dell’asso di bastoni.</translation>
    </message>
    <message>
      <source>Spend {best} while the others can probably follow. Keep {other} as cover for {card}.</source>
      <translation>Liberati {best:di} finché gli altri probabilmente rispondono. Tieni {other} a copertura {card:di}.</translation>
    </message>
    <message>
      <source>Spizzichino</source>
      <translation>Spizzichino</translation>
    </message>
    <message>
      <source>Spizzichino is for two. Each of you has four packets of five cards. For now, you see only the top card of each of your own.</source>
      <translation>Lo Spizzichino si gioca in due. Ognuno ha quattro mazzetti di cinque carte. Per ora vedi solo la prima carta di ciascuno dei tuoi.</translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation>Fogli di calcolo (*.csv)</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>Stelle</translation>
    </message>
    <message>
      <source>Start</source>
      <comment>totals before the first deal</comment>
      <translation>Inizio</translation>
    </message>
    <message>
      <source>Start Afresh</source>
      <translation>Ricomincia</translation>
    </message>
    <message>
      <source>Start Afresh?</source>
      <translation>Ricominciare?</translation>
    </message>
    <message>
      <source>Start Afresh…</source>
      <translation>Ricomincia…</translation>
    </message>
    <message>
      <source>Start Again</source>
      <translation>Ricomincia</translation>
    </message>
    <message>
      <source>Start Here</source>
      <translation>Comincia qui</translation>
    </message>
    <message>
      <source>Start from the top: {best} is sure to win, while {other} may give {card} a cheap trick.</source>
      <translation>Comincia dall’alto: {best} prende di sicuro, mentre {other} può lasciare una presa facile a chi ha {card}.</translation>
    </message>
    <message>
      <source>Start with your lowest coin, the 4.</source>
      <translation>Comincia dalla carta di denari più bassa, il 4.</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Iniziata</translation>
    </message>
    <message>
      <source>Starting on the dealer’s right, each player speaks once: pass, or bid higher. A solissimo ends the auction at once. If everybody passes, the next player deals.</source>
      <translation>Partendo dalla destra del mazziere, ognuno parla una volta: passa, o fa una dichiarazione più alta. Il solissimo chiude subito l’asta. Se passano tutti, dà le carte il giocatore successivo.</translation>
    </message>
    <message>
      <source>Starts absent-mindedly, and wakes up for the last tricks.</source>
      <translation>Parte distratta, e si sveglia per le ultime prese.</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistiche</translation>
    </message>
    <message>
      <source>Statistics by game and level</source>
      <translation>Statistiche per gioco e livello</translation>
    </message>
    <message>
      <source>Stay in Your Seat</source>
      <translation>Resta al tuo posto</translation>
    </message>
    <message>
      <source>Stay under</source>
      <translation>Non prendere</translation>
    </message>
    <message>
      <source>Stay under with {best}. A later player may have no {suit}, and throw you the ace of batons.</source>
      <translation>Vai sotto con {best}. Chi viene dopo può essere piombo a {suit}, e scaricarti l’asso di bastoni.</translation>
    </message>
    <message>
      <source>Stay under with {best}. If you win with {other}, you may be unable to get off lead again.</source>
      <translation>Vai sotto con {best}. Se prendi con {other}, rischi di non poter più cedere la mano.</translation>
    </message>
    <message>
      <source>Stay under with {best}. If {other} wins, a player with no {suit} can throw you a costly card.</source>
      <translation>Vai sotto con {best}. Se prendi con {other}, chi non ha {suit} può scaricarti una carta pesante.</translation>
    </message>
    <message>
      <source>Stay under with {best}: there is no need to risk taking this trick with {other}.</source>
      <translation>Vai sotto con {best}: non c’è motivo di rischiare la presa con {other}.</translation>
    </message>
    <message>
      <source>Still out</source>
      <translation>Ancora in giro</translation>
    </message>
    <message>
      <source>Still out in {suit}: {cards}.</source>
      <translation>Ancora in giro a {suit}: {cards}.</translation>
    </message>
    <message>
      <source>Stock</source>
      <translation>Tallone</translation>
    </message>
    <message>
      <source>Stop a sola, make one, and choose who gets your points.</source>
      <translation>Ferma la sola, falla tu, e scegli a chi dare i punti.</translation>
    </message>
    <message>
      <source>Stop the Computer</source>
      <translation>Ferma il computer</translation>
    </message>
    <message>
      <source>Stop the sola</source>
      <translation>Fermare la sola</translation>
    </message>
    <message>
      <source>Stop the sola.</source>
      <translation>Rompi la sola.</translation>
    </message>
    <message>
      <source>Stramazzo</source>
      <translation>Stramazzo</translation>
    </message>
    <message>
      <source>Strength</source>
      <translation>Forza</translation>
    </message>
    <message>
      <source>Striscio</source>
      <translation>Striscio</translation>
    </message>
    <message>
      <source>Striscio and volo</source>
      <translation>Striscio e volo</translation>
    </message>
    <message>
      <source>Striscio promises more cards of the suit, and no honour.</source>
      <translation>«Striscio» promette altre carte del palo, e nessun pezzo.</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>Forte</translation>
    </message>
    <message>
      <source>Strong as it is, it is not a sword, so it would lose. Keep it for a trick in coins.</source>
      <translation>Per quanto forte, non è di spade e perderebbe. Tienila per una presa a denari.</translation>
    </message>
    <message>
      <source>Strongest first: 3 2 A R … 4</source>
      <translation>Dalla più forte: 3 2 A R … 4</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>Studio</translation>
    </message>
    <message>
      <source>Study next</source>
      <translation>Da studiare</translation>
    </message>
    <message>
      <source>Subtract whenever allowed</source>
      <translation>Sottrai quando si può</translation>
    </message>
    <message>
      <source>Suit of row {number}: {suit}</source>
      <translation>Palo della riga {number}: {suit}</translation>
    </message>
    <message>
      <source>Suppose that the cards lie like this. First, {card}.</source>
      <translation>Supponi che le carte stiano così. Prima, {card}.</translation>
    </message>
    <message>
      <source>Suppose that the last player holds the ace.</source>
      <translation>Metti che l’asso ce l’abbia l’ultimo.</translation>
    </message>
    <message>
      <source>Swords were led and you have none, so you may play any card. But there are no trumps: a card of another suit never wins.</source>
      <translation>Si è usciti a spade e non ne hai, quindi puoi giocare ciò che vuoi. Ma non c’è briscola: una carta di un altro palo non prende mai.</translation>
    </message>
    <message>
      <source>Swords were led and you have none. In Traversone that is good luck: you may play any card, and it cannot win.</source>
      <translation>Si è usciti a spade e non ne hai. Nel Traversone è una fortuna: puoi giocare qualsiasi carta, e non può prendere.</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tavolo</translation>
    </message>
    <message>
      <source>Table top</source>
      <translation>Piano del tavolo</translation>
    </message>
    <message>
      <source>Take Back</source>
      <translation>Ritira</translation>
    </message>
    <message>
      <source>Take It Back</source>
      <translation>Annulla la mossa</translation>
    </message>
    <message>
      <source>Take a Seat</source>
      <translation>Siediti e gioca</translation>
    </message>
    <message>
      <source>Take back a signal or a choice, put away what you looked up, or go back</source>
      <translation>Annulla un segnale o una scelta, chiudi ciò che stai consultando, o torna indietro</translation>
    </message>
    <message>
      <source>Take back your last decision</source>
      <translation>Annulla la tua ultima mossa</translation>
    </message>
    <message>
      <source>Take every point in Traversone, then stop a rival who tries.</source>
      <translation>Fai tutti i punti a Traversone, poi ferma chi ci prova.</translation>
    </message>
    <message>
      <source>Take it back?</source>
      <translation>Vuoi annullare la mossa?</translation>
    </message>
    <message>
      <source>Take one back first, or confirm</source>
      <translation>Prima annulla una scelta, oppure conferma</translation>
    </message>
    <message>
      <source>Take out the entry before this one</source>
      <translation>Togli l’inserimento prima di questo</translation>
    </message>
    <message>
      <source>Take the cards that hold points. The first to reach {target} wins.</source>
      <translation>Prendi le carte che valgono punti. Vince chi arriva per primo a {target}.</translation>
    </message>
    <message>
      <source>Take the cards that hold points. The highest total after the last deal wins.</source>
      <translation>Prendi le carte che valgono punti. Vince il totale più alto dopo l’ultima smazzata.</translation>
    </message>
    <message>
      <source>Take the last trick.</source>
      <translation>Fai l’ultima presa.</translation>
    </message>
    <message>
      <source>Take the monte, but call no card</source>
      <translation>Prendi il monte, senza chiamare</translation>
    </message>
    <message>
      <source>Take the risk with {best} now. It may be captured, but it will get no better chance.</source>
      <translation>Rischia ora {best}. Possono catturarlo, ma non avrà un’occasione migliore.</translation>
    </message>
    <message>
      <source>Take the trick</source>
      <translation>Prendere quando serve</translation>
    </message>
    <message>
      <source>Take the trick.</source>
      <translation>Fai la presa.</translation>
    </message>
    <message>
      <source>Take this trick with {best}, ace and all: kept, it may win a costlier one. Keep {other} to duck.</source>
      <translation>Prendi con {best}, asso compreso: se lo tieni, rischi una presa più carica. Tieni {other} per andare sotto.</translation>
    </message>
    <message>
      <source>Take your sure trick with {best} first, and keep the lead: {other} may give it away.</source>
      <translation>Fai prima la presa sicura con {best}, e tieni la mano: con {other} puoi perderla.</translation>
    </message>
    <message>
      <source>Take {best} and leave {other}: a higher card has more chance of a trick as it uncovers the next.</source>
      <translation>Prendi {best} e lascia {other}: una carta più alta ha più probabilità di fare presa mentre scopre la successiva.</translation>
    </message>
    <message>
      <source>Take {worth} off my total</source>
      <translation>Togli {worth} dal mio totale</translation>
    </message>
    <message>
      <source>Take {worth} off our total</source>
      <translation>Togli {worth} dal nostro totale</translation>
    </message>
    <message>
      <source>Takes all the fractions</source>
      <translation>Prende tutti i terzi avanzati</translation>
    </message>
    <message>
      <source>Technique</source>
      <translation>Tecnica</translation>
    </message>
    <message>
      <source>Technique: {title}</source>
      <translation>Tecnica: {title}</translation>
    </message>
    <message>
      <source>Tells your partner: “{meaning}”</source>
      <translation>Dice al tuo compagno: «{meaning}»</translation>
    </message>
    <message>
      <source>Ten regulars, from the weakest to the champion.</source>
      <translation>Dieci soci, dal più debole al campione.</translation>
    </message>
    <message>
      <source>Terziglio</source>
      <translation>Terziglio</translation>
    </message>
    <message>
      <source>Thank you!</source>
      <translation>Grazie!</translation>
    </message>
    <message>
      <source>That bid calls no card, so you would have to do without the 3 of cups.</source>
      <translation>Con quella dichiarazione non si chiama, quindi dovresti fare a meno del 3 di coppe.</translation>
    </message>
    <message>
      <source>That cannot be imported</source>
      <translation>Impossibile importarlo</translation>
    </message>
    <message>
      <source>That cannot be: {cause}.</source>
      <translation>Non può essere: {cause}.</translation>
    </message>
    <message>
      <source>That card can be beaten. The rest of your napoletana cannot.</source>
      <translation>Quella carta si può battere. Il resto della tua napoletana no.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your 3 of coins cannot.</source>
      <translation>Quella carta si può battere. Il tuo 3 di denari no.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your 3, 2 and ace of cups cannot.</source>
      <translation>Quella carta si può battere. Il 3, il 2 e l’asso di coppe no.</translation>
    </message>
    <message>
      <source>That card can be beaten. Your coins cannot.</source>
      <translation>Quella carta si può battere. I tuoi denari no.</translation>
    </message>
    <message>
      <source>That card is in your hand, so it uncovers nothing.</source>
      <translation>Quella carta ce l’hai in mano, quindi non scopre nulla.</translation>
    </message>
    <message>
      <source>That card might win. A 4 loses to every other card of its suit.</source>
      <translation>Quella carta potrebbe prendere. Un 4 perde contro ogni altra carta del suo palo.</translation>
    </message>
    <message>
      <source>That comes to the same for you.</source>
      <translation>Per te non cambia nulla.</translation>
    </message>
    <message>
      <source>That cost you nothing. The next time that anybody leads coins, the ace of batons can go.</source>
      <translation>Non ti è costato niente. La prossima volta che qualcuno esce a denari, l’asso di bastoni se ne va.</translation>
    </message>
    <message>
      <source>That cost you only a third. Now you must lead, and this is what low cards are kept for.</source>
      <translation>Ti è costata solo un terzo. Ora devi uscire, ed è per questo che si tengono le carte basse.</translation>
    </message>
    <message>
      <source>That goes better for you.</source>
      <translation>Così ti va meglio.</translation>
    </message>
    <message>
      <source>That goes worse for you.</source>
      <translation>Così ti va peggio.</translation>
    </message>
    <message>
      <source>That is 1⅓ points for your side. The dummy took the trick, so the next lead must come from the dummy.</source>
      <translation>Sono 1⅓ punti per voi. La presa l’ha fatta il morto, quindi ora si esce dal morto.</translation>
    </message>
    <message>
      <source>That is allowed, but it cannot win here and may be useful later. Throw a 4, 6 or 7.</source>
      <translation>Si può, ma qui non prende e più tardi può servire. Scarta un 4, un 6 o un 7.</translation>
    </message>
    <message>
      <source>That is allowed, but the knight would be lost for nothing. Give up the 5 instead.</source>
      <translation>Si può, ma perderesti il cavallo per niente. Dai piuttosto il 5.</translation>
    </message>
    <message>
      <source>That is every trick.</source>
      <translation>Chi ha perso non ha fatto nemmeno una presa.</translation>
    </message>
    <message>
      <source>That is just what the leader hopes for: the ace and all the rest would be good.</source>
      <translation>È proprio quello che spera chi ha bussato: l’asso e tutto il resto diventerebbero franchi.</translation>
    </message>
    <message>
      <source>That is not a cup. The card that you called is the 3 of cups.</source>
      <translation>Quella non è di coppe. La carta che hai chiamato è il 3 di coppe.</translation>
    </message>
    <message>
      <source>That is not a sword. Look in your hand for the king and the 2 of this suit.</source>
      <translation>Quella non è di spade. Cerca nella tua mano il re e il 2 di questo palo.</translation>
    </message>
    <message>
      <source>That is the game for two: wait with your honours, and remember what is drawn. When the stock runs out, a player who has counted knows every card in the other hand.</source>
      <translation>Il gioco in due è questo: aspettare coi pezzi, e ricordare che cosa si pesca. Finito il tallone, chi ha contato conosce tutte le carte dell’altro.</translation>
    </message>
    <message>
      <source>That is the right card, but not the signal for it. Play it again without one.</source>
      <translation>La carta è giusta, il segnale no. Rigiocala senza.</translation>
    </message>
    <message>
      <source>That is the right card. Choose {signal} first, then play it.</source>
      <translation>La carta è giusta. Prima scegli {signal}, poi giocala.</translation>
    </message>
    <message>
      <source>That is what a busso is for. Together you have caught the ace, and all the coins that are left are yours.</source>
      <translation>Ecco a che serve il busso. Insieme avete preso l’asso, e i denari che ti restano sono tutti franchi: nessuno può batterli.</translation>
    </message>
    <message>
      <source>That is worth nothing, and would leave your ace alone against the 2.</source>
      <translation>Quella non vale nulla, e lascerebbe il tuo asso da solo contro il 2.</translation>
    </message>
    <message>
      <source>That keeps your secret, but gives nothing. Your ace is safe on your partner’s 3.</source>
      <translation>Così mantieni il segreto, ma non dai nulla. Sul 3 del compagno il tuo asso è al sicuro.</translation>
    </message>
    <message>
      <source>That one has been chosen already</source>
      <translation>L’hai già scelto</translation>
    </message>
    <message>
      <source>That uncovers a card too, but risks a third. The 7 is worth nothing.</source>
      <translation>Anche quella scopre una carta, ma rischia un terzo. Il 7 non vale nulla.</translation>
    </message>
    <message>
      <source>That was your weakest. With no 3, 2 or ace in the trick, the king takes it, so the player on your right leads.</source>
      <translation>Era la tua più debole. Senza 3, 2 o asso in tavola prende il re, quindi esce chi sta alla tua destra.</translation>
    </message>
    <message>
      <source>That wins now, but leaves them the ace and the last trick. Be patient.</source>
      <translation>Così prendi adesso, ma lasci a loro l’asso e l’ultima presa. Abbi pazienza.</translation>
    </message>
    <message>
      <source>That wins too, but keep it for winning the lead back later.</source>
      <translation>Anche quella prende, ma tienila per riprendere la mano più avanti.</translation>
    </message>
    <message>
      <source>That wins too, but leaves you with the 3, which can never lose a trick in coins. Spend it now, while the trick is cheap.</source>
      <translation>Prende anche quella, ma ti lascia il 3, che a denari non perde mai. Spendilo ora, finché la presa costa poco.</translation>
    </message>
    <message>
      <source>That would beat your own partner. The trick belongs to your side already, so keep your 3 and 2 for later.</source>
      <translation>Così supereresti il tuo compagno. La presa è già vostra: tieni il 3 e il 2 per dopo.</translation>
    </message>
    <message>
      <source>That would give away a third, and your best hope for the last trick too. Throw the blank.</source>
      <translation>Regaleresti un terzo, e anche la tua speranza per l’ultima presa. Butta la scartina.</translation>
    </message>
    <message>
      <source>That would leave the ace to the 2. Only your 3 beats it.</source>
      <translation>Così lasceresti l’asso al 2. Solo il tuo 3 lo batte.</translation>
    </message>
    <message>
      <source>That would win, and in a real deal you might take your coins first. For now, practise the return: lead your cup.</source>
      <translation>Prenderebbe, e in una vera smazzata potresti incassare prima i denari. Per ora esercitati a tornare: esci a coppe.</translation>
    </message>
    <message>
      <source>The &amp;Regulars…</source>
      <translation>I &amp;soci…</translation>
    </message>
    <message>
      <source>The 2 beats the ace, so the trick and its points would be yours.</source>
      <translation>Il 2 batte l’asso, quindi la presa e i suoi punti sarebbero tuoi.</translation>
    </message>
    <message>
      <source>The 2 falls under your 3. Your ace and king are now the strongest batons left.</source>
      <translation>Il 2 cade sotto il tuo 3. Ora a bastoni comandano il tuo asso e il tuo re.</translation>
    </message>
    <message>
      <source>The 2 falls, and the rest are yours. With so many points already, the sola was your only way out.</source>
      <translation>Il 2 cade, e il resto è tuo. Con tutti quei punti già presi, la sola era l’unica salvezza.</translation>
    </message>
    <message>
      <source>The 2 had to come to your 3. Winning first would have left you to lead the 7 into it.</source>
      <translation>Il 2 doveva venire sotto il tuo 3. Prendendo subito, dovevi uscire tu col 7 incontro al 2.</translation>
    </message>
    <message>
      <source>The 2 of batons beats that card, and your sola would be gone. Start from the top.</source>
      <translation>Il 2 di bastoni batte quella carta, e addio sola. Parti dall’alto.</translation>
    </message>
    <message>
      <source>The 2 of batons is worth only a third, but two rounds of batons could have brought it the ace.</source>
      <translation>Il 2 di bastoni vale solo un terzo, ma con due giri di bastoni poteva prendersi l’asso.</translation>
    </message>
    <message>
      <source>The 2 was bait for your 3. As long as you hold it, the ace cannot be led and the suit cannot be run.</source>
      <translation>Il 2 era un’esca per il tuo 3. Finché lo tieni, l’asso non può uscire e il palo non corre.</translation>
    </message>
    <message>
      <source>The 2, the king and the knight fell under your 3. Which coin is left, and which of yours beat it?</source>
      <translation>Sotto il tuo 3 sono caduti il 2, il re e il cavallo. Quale denaro resta, e quali dei tuoi lo battono?</translation>
    </message>
    <message>
      <source>The 3 and the 2 are still out, and either captures {other}. Keep it back and play {best}.</source>
      <translation>Il 3 e il 2 sono ancora in giro, ed entrambi catturano {other}. Tienilo e gioca {best}.</translation>
    </message>
    <message>
      <source>The 3 and the 2 of batons are both out, but nobody has played them and you are last. Such a chance may not come again.</source>
      <translation>Il 3 e il 2 di bastoni sono in giro, ma nessuno li ha giocati e tu giochi per ultimo. Un’occasione così può non tornare.</translation>
    </message>
    <message>
      <source>The 3 has gone, so your ace and the four swords behind it are good as soon as you get the lead.</source>
      <translation>Il 3 è uscito, quindi l’asso e le quattro spade che ha dietro sono franchi, appena rientri.</translation>
    </message>
    <message>
      <source>The 3 is driven out while you still hold the 3 of swords. Cashed first, it would have left you no sure way back to your cups.</source>
      <translation>Fai uscire il 3 finché hai ancora il 3 di spade. Se lo incassavi prima, restavi senza un rientro sicuro per le coppe.</translation>
    </message>
    <message>
      <source>The 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest.</source>
      <translation>La carta più forte è il 3, poi il 2, poi l’asso. Ecco un palo intero, dalla più forte alla più debole.</translation>
    </message>
    <message>
      <source>The 3 of coins has gone, so your 2 is the best coin. You are last, and the ace has not appeared.</source>
      <translation>Il 3 di denari è uscito, quindi comanda il tuo 2. Giochi per ultimo, e l’asso non si è visto.</translation>
    </message>
    <message>
      <source>The 4 and then the 6 of cups, on your side’s tricks, asked for cups. And there is your partner’s 2.</source>
      <translation>Il 4 e poi il 6 di coppe, sulle vostre prese, chiamavano coppe. Ed ecco il 2 del compagno.</translation>
    </message>
    <message>
      <source>The 4 is worth nothing. This is the moment that your ace was waiting for.</source>
      <translation>Il 4 non vale niente. È il momento che il tuo asso aspettava.</translation>
    </message>
    <message>
      <source>The 4, 5, 6 and 7 are worth nothing: they are the blanks. Now join a deal that has three tricks to go.</source>
      <translation>Il 4, il 5, il 6 e il 7 non valgono nulla: sono le scartine. Ora entra in una smazzata a tre prese dalla fine.</translation>
    </message>
    <message>
      <source>The 5 is worth nothing. Your ace is a whole point, and this is its chance to get home safely.</source>
      <translation>Il 5 non vale nulla. Il tuo asso è un punto intero, ed è l’occasione per metterlo in salvo.</translation>
    </message>
    <message>
      <source>The 5 loses, but so does the king. Be rid of the king, and keep the 5 for a harder moment.</source>
      <translation>Il 5 non prende, ma nemmeno il re. Liberati del re, e tieni il 5 per un momento più difficile.</translation>
    </message>
    <message>
      <source>The 5 of cups is the only guard that your 2 has, so it is the dearest blank in your hand.</source>
      <translation>Il 5 di coppe ti tiene il due secondo, ed è la scartina più preziosa che hai.</translation>
    </message>
    <message>
      <source>The 6 had to win. You have lost the lead and your last cup, so your aces can be thrown on somebody else’s tricks.</source>
      <translation>Il 6 ha dovuto prendere. Hai ceduto la mano e l’ultima carta di coppe, e ora puoi sperare di scaricare i tuoi assi.</translation>
    </message>
    <message>
      <source>The 6 is weaker than the king. Try the marked card, the one with three coins.</source>
      <translation>Il 6 è più debole del re. Prova la carta indicata, quella con tre denari.</translation>
    </message>
    <message>
      <source>The 7 beats that card. Your knight wins, and brings its third home.</source>
      <translation>Quella la batte il 7. Il tuo cavallo prende, e porta a casa il suo terzo.</translation>
    </message>
    <message>
      <source>The 7 of cups stays to go under the 2. Without it, your ace would fall on the next round of cups.</source>
      <translation>Il 7 di coppe resta per andare sotto il 2. Senza, l’asso secco cadrebbe al prossimo giro di coppe.</translation>
    </message>
    <message>
      <source>The 7 of swords only looks like a blank. With just the 6 and the 5 out, it will take a trick.</source>
      <translation>Il 7 di spade sembra una scartina, ma è franco: in giro restano solo il 6 e il 5.</translation>
    </message>
    <message>
      <source>The R&amp;est Are Mine</source>
      <translation>Il resto è &amp;mio</translation>
    </message>
    <message>
      <source>The Rest Are Mine</source>
      <translation>Il resto è mio</translation>
    </message>
    <message>
      <source>The ace beats that card. The 3 has gone, so your 2 is now the strongest coin.</source>
      <translation>L’asso batte quella carta. Il 3 è uscito, quindi ora a denari comanda il tuo 2.</translation>
    </message>
    <message>
      <source>The ace has been plucked. Batons were led, and there are none in your hand. But the tops of your packets count for following suit.</source>
      <translation>Hai spizzicato l’asso. L’uscita è a bastoni, e in mano non ne hai. Ma per rispondere al palo contano anche le carte in cima ai tuoi mazzetti.</translation>
    </message>
    <message>
      <source>The ace has gone, so your three coins are good from the top. The 3 of batons is still there to get you in.</source>
      <translation>L’asso è uscito, e i tuoi tre denari, giocati dall’alto, sono franchi. Per rientrare hai ancora il 3 di bastoni.</translation>
    </message>
    <message>
      <source>The ace is home, and the 3 will win whenever you like. The other way round, the 2 would be waiting for a bare ace.</source>
      <translation>L’asso è a casa, e il 3 prende quando vuoi. Al contrario, il 2 avrebbe aspettato il tuo asso secco.</translation>
    </message>
    <message>
      <source>The ace is the only baton still out. Lead {best}, and its holder must win it.</source>
      <translation>L’asso è l’unico bastone ancora in giro. Esci con {best}, e chi lo ha dovrà prendere.</translation>
    </message>
    <message>
      <source>The ace is winning. Both your king and your 4 would lose to it, but only the 4 is sure to lose later as well. So the king goes.</source>
      <translation>Sta prendendo l’asso. Sotto ci vanno sia il re sia il 4, ma solo il 4 andrà sotto di sicuro anche dopo. Quindi va il re.</translation>
    </message>
    <message>
      <source>The ace of batons</source>
      <translation>Stanare l’asso di bastoni</translation>
    </message>
    <message>
      <source>The ace of batons is still out, and can be dropped under {other}. Play {best} instead.</source>
      <translation>L’asso di bastoni è ancora in giro, e può cadere sotto {other}. Gioca invece {best}.</translation>
    </message>
    <message>
      <source>The ace of batons is worth 11 points. The other aces are worth one, and each 3, 2 and court card a third.</source>
      <translation>L’asso di bastoni vale 11 punti. Gli altri assi ne valgono uno; i 3, i 2 e le figure un terzo l’uno.</translation>
    </message>
    <message>
      <source>The ace of batons is worth {points}.</source>
      <translation>L’asso di bastoni vale {points}.</translation>
    </message>
    <message>
      <source>The ace of batons would have ended the match with you behind. Keep it for the player who is winning.</source>
      <translation>L’asso di bastoni avrebbe chiuso la partita con te dietro. Tienilo per chi sta vincendo.</translation>
    </message>
    <message>
      <source>The ace shows only one cup, but it is the third strongest. Look for a 4.</source>
      <translation>L’asso mostra una sola coppa, ma lo battono solo il 3 e il 2. Cerca un 4.</translation>
    </message>
    <message>
      <source>The ace slips under the 2, and costs its winner a whole point. Your 5 and 4 will cover the 3.</source>
      <translation>L’asso scivola sotto il 2, e costa un punto intero a chi prende. Il 5 e il 4 ti coprono il 3.</translation>
    </message>
    <message>
      <source>The ace still has both guards. One can go under the 3 and the other under the 2, and then the ace is the best baton.</source>
      <translation>L’asso è rimasto terzo. Una guardia va sotto il 3 e l’altra sotto il 2, e poi l’asso comanda a bastoni.</translation>
    </message>
    <message>
      <source>The ace was the last coin out, so it had to fall under your 3. All your other coins are now good.</source>
      <translation>L’asso era l’ultimo denaro in giro, e doveva cadere sotto il tuo 3. Ora tutti i tuoi denari sono franchi.</translation>
    </message>
    <message>
      <source>The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. Those in the ten cards that you pick are announced at your first turn. After that, each card that you pluck scores every combination that it completes in your hand.</source>
      <translation>Asso, 2 e 3 dello stesso palo valgono 3 punti, come tre assi, tre 2 o tre 3. Tutti e quattro valgono 4. Le accuse nelle dieci carte che scegli si dichiarano al tuo primo turno. Poi ogni carta che spizzichi vale tutte le combinazioni che ti completa in mano.</translation>
    </message>
    <message>
      <source>The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. Those that you are dealt are announced when the first trick ends.</source>
      <translation>Asso, 2 e 3 dello stesso palo valgono 3 punti, come tre assi, tre 2 o tre 3. Tutti e quattro valgono 4. Le accuse servite si dichiarano alla fine della prima presa.</translation>
    </message>
    <message>
      <source>The archive is damaged or incomplete.</source>
      <translation>L’archivio è danneggiato o incompleto.</translation>
    </message>
    <message>
      <source>The archive is larger than the limit of {limit} MB.</source>
      <translation>L’archivio supera il limite di {limit} MB.</translation>
    </message>
    <message>
      <source>The archive is protected by a password. Unpack it, then choose the folder.</source>
      <translation>L’archivio è protetto da password. Estrailo, poi scegli la cartella.</translation>
    </message>
    <message>
      <source>The archive is unsafe: the path {name} leads out of its folder.</source>
      <translation>L’archivio non è sicuro: il percorso {name} esce dalla sua cartella.</translation>
    </message>
    <message>
      <source>The archive is unsafe: {name} is a link to another file.</source>
      <translation>L’archivio non è sicuro: {name} è un collegamento a un altro file.</translation>
    </message>
    <message>
      <source>The archive unpacks to more than the limit of {limit} MB.</source>
      <translation>Una volta estratto, l’archivio supera il limite di {limit} MB.</translation>
    </message>
    <message>
      <source>The archive uses an unusual compression. Unpack it, then choose the folder.</source>
      <translation>L’archivio usa una compressione insolita. Estrailo, poi scegli la cartella.</translation>
    </message>
    <message>
      <source>The arrow marks the first card, a coin. The crown marks the best so far, the king. But your little 3 is stronger than any king.</source>
      <translation>La freccia indica la prima carta, di denari. La corona indica la più forte finora, il re. Ma il tuo piccolo 3 è più forte di qualsiasi re.</translation>
    </message>
    <message>
      <source>The bare 3 takes its trick before anybody can discard on it. Your exit is still there, and no cup can put you back on lead.</source>
      <translation>Il 3 secco fa la sua presa prima che qualcuno possa scaricarci sopra. L’uscita ce l’hai ancora, e le coppe non possono più rimetterti di mano.</translation>
    </message>
    <message>
      <source>The best choice was {cards}.</source>
      <translation>La scelta migliore era: {cards}.</translation>
    </message>
    <message>
      <source>The book</source>
      <translation>Le convenzioni</translation>
    </message>
    <message>
      <source>The busso is looking for that very card. Must you spend it on a 4?</source>
      <translation>Il busso cerca proprio quella carta. Devi spenderla su un 4?</translation>
    </message>
    <message>
      <source>The busso shows length in {suit}, with an honour. It asks for partner’s best card, and for the suit back.</source>
      <translation>Il busso indica un palo lungo a {suit}, con un pezzo. Chiede al compagno la sua carta migliore e il ritorno.</translation>
    </message>
    <message>
      <source>The call</source>
      <translation>La chiamata</translation>
    </message>
    <message>
      <source>The call is yours. The best 3 to have on your side is the one that could beat your own good cards.</source>
      <translation>Tocca a te chiamare. Il 3 migliore da avere dalla tua parte è quello che potrebbe battere le tue carte buone.</translation>
    </message>
    <message>
      <source>The call was the 3 of swords, and you hold it. Only you know that the caller is your partner, and that this trick is your side’s.</source>
      <translation>È stato chiamato il 3 di spade, e ce l’hai tu. Solo tu sai che il chiamante è il tuo compagno, e che questa presa è vostra.</translation>
    </message>
    <message>
      <source>The caller plays with whoever holds the called card.</source>
      <translation>Il chiamante gioca con chi ha la carta chiamata.</translation>
    </message>
    <message>
      <source>The card that the coach advises</source>
      <translation>La carta che il maestro consiglia</translation>
    </message>
    <message>
      <source>The card was sound, but not what you said with it. Lead it again, with the right word or none.</source>
      <translation>La carta andava bene, il segnale no. Giocala di nuovo, con la parola giusta o in silenzio.</translation>
    </message>
    <message>
      <source>The cards</source>
      <translation>Le carte</translation>
    </message>
    <message>
      <source>The cards keep their order and their values, with one exception. The ace of batons is worth 11 of the deal’s 21 points. And you have been dealt it!</source>
      <translation>Le carte hanno lo stesso ordine e lo stesso valore, con un’eccezione. L’asso di bastoni vale 11 dei 21 punti della smazzata. Ed è capitato a te!</translation>
    </message>
    <message>
      <source>The cards that the coach faults in your matches come back here, until you know them.</source>
      <translation>Gli errori che il maestro trova nelle tue partite tornano qui, finché non impari la carta giusta.</translation>
    </message>
    <message>
      <source>The chart begins with your next deal.</source>
      <translation>Il grafico comincia con la prossima smazzata.</translation>
    </message>
    <message>
      <source>The chart begins with your second match.</source>
      <translation>Il grafico parte dalla tua seconda partita.</translation>
    </message>
    <message>
      <source>The classic: you and a partner against two, with signals and accusi.</source>
      <translation>Il classico: tu e un compagno contro due, con segnali e accuse.</translation>
    </message>
    <message>
      <source>The club</source>
      <translation>Il circolo</translation>
    </message>
    <message>
      <source>The club’s champion, who weighs every card.</source>
      <translation>Il campione del circolo: soppesa ogni carta.</translation>
    </message>
    <message>
      <source>The club’s regulars keep their own names, wherever they sit.</source>
      <translation>I soci del circolo tengono il loro nome, ovunque siedano.</translation>
    </message>
    <message numerus="yes">
      <source>The coach has gone over {count} deals.</source>
      <extracomment>The coach has gone over {count} deal.</extracomment>
      <translation>
        <numerusform>Il maestro ha riguardato {count} smazzata.</numerusform>
        <numerusform>Il maestro ha riguardato {count} smazzate.</numerusform>
      </translation>
    </message>
    <message>
      <source>The computer is playing…</source>
      <translation>Il computer sta giocando…</translation>
    </message>
    <message>
      <source>The contract</source>
      <translation>Il contratto</translation>
    </message>
    <message>
      <source>The damaged file is kept as {kept}.</source>
      <translation>Il file danneggiato è conservato come {kept}.</translation>
    </message>
    <message>
      <source>The deal is drawn</source>
      <translation>La smazzata è pari</translation>
    </message>
    <message>
      <source>The deal is over. Step back to correct a card.</source>
      <translation>La smazzata è finita. Torna indietro per correggere una carta.</translation>
    </message>
    <message>
      <source>The dealer’s opponent leads. Play from your hand or from the top of one of your packets, and the card beneath is turned up at once. The tops count for following suit. There are twenty tricks, and no signals.</source>
      <translation>Esce l’avversario del mazziere. Gioca dalla mano o dalla cima di un tuo mazzetto, e la carta sotto si scopre subito. Le carte in cima contano per rispondere al palo. Le prese sono venti, e non ci sono segnali.</translation>
    </message>
    <message>
      <source>The deal’s first lead stands for a busso: take any sure tricks, then return that suit.</source>
      <translation>La prima uscita della smazzata vale come un busso: incassa le prese sicure, poi torna a quel palo.</translation>
    </message>
    <message>
      <source>The deck’s own</source>
      <translation>Del mazzo</translation>
    </message>
    <message>
      <source>The default is “{value}”.</source>
      <translation>Di norma vale «{value}».</translation>
    </message>
    <message>
      <source>The difference is too small to measure.</source>
      <translation>La differenza è troppo piccola per misurarla.</translation>
    </message>
    <message>
      <source>The dummy</source>
      <translation>Il morto</translation>
    </message>
    <message>
      <source>The dummy has no {suit}: play any of its cards</source>
      <translation>Il morto non ha {suit}: gioca una sua carta qualsiasi</translation>
    </message>
    <message>
      <source>The dummy sits</source>
      <translation>Posto del morto</translation>
    </message>
    <message>
      <source>The dummy’s cards are laid face up after the first lead, or before it if the dummy leads. The dummy plays in its own turn, follows suit from its own cards, and leads when it has taken a trick.</source>
      <translation>Le carte del morto si scoprono dopo la prima uscita, o prima se è il morto a uscire. Il morto gioca al suo turno, risponde al palo con le sue carte ed esce quando ha fatto una presa.</translation>
    </message>
    <message>
      <source>The dummy’s cards are laid open.</source>
      <translation>Si scoprono le carte del morto.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect, accusi included.</source>
      <translation>I numeri sono i punti che puoi aspettarti, accuse comprese.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect.</source>
      <translation>I numeri sono i punti che puoi aspettarti.</translation>
    </message>
    <message>
      <source>The figures are the points that you can expect. Fewer is better.</source>
      <translation>I numeri sono i punti che puoi aspettarti: meno sono, meglio è.</translation>
    </message>
    <message>
      <source>The files do not say for sure which card is which. Correct the headings, then confirm below.</source>
      <translation>Dai file non si capisce con certezza quali siano le carte. Correggi le intestazioni, poi conferma qui sotto.</translation>
    </message>
    <message>
      <source>The first lead stands for a busso: it asks for {suit} back.</source>
      <translation>La prima uscita vale come un busso: chiede il ritorno a {suit}.</translation>
    </message>
    <message>
      <source>The first player to have 31 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Vince il primo che ha 31 alla fine di una smazzata. Se ci arrivano entrambi, vince il totale più alto. In caso di parità si gioca un’altra smazzata.</translation>
    </message>
    <message>
      <source>The first side to have 21 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation>Vince la prima coppia che ha 21 alla fine di una smazzata. Se ci arrivano entrambe, vince il totale più alto. In caso di parità si gioca un’altra smazzata.</translation>
    </message>
    <message>
      <source>The frames are not the shape of upright cards. Check the numbers of rows and columns.</source>
      <translation>I riquadri non hanno la forma di carte in verticale. Controlla il numero di righe e di colonne.</translation>
    </message>
    <message>
      <source>The game stopped while starting sound last time, so sound is now muted.</source>
      <translation>L’ultima volta il gioco si è bloccato avviando l’audio, che perciò ora è disattivato.</translation>
    </message>
    <message>
      <source>The game upside down: take as little as you can.</source>
      <translation>Il gioco alla rovescia: prendi meno che puoi.</translation>
    </message>
    <message>
      <source>The highest bidder plays alone, and needs 6 of the 11 points to win the stake from the other two. The highest total after the last deal wins.</source>
      <translation>Chi dichiara di più gioca da solo, e deve fare 6 degli 11 punti per vincere la posta dagli altri due. Vince il totale più alto dopo l’ultima smazzata.</translation>
    </message>
    <message>
      <source>The highest total wins. If the leaders are level, another deal is played. A deal that is thrown in does not count.</source>
      <translation>Vince il totale più alto. In caso di parità in testa si gioca un’altra smazzata. Una smazzata in cui passano tutti non conta.</translation>
    </message>
    <message>
      <source>The history cannot be read</source>
      <translation>Impossibile leggere lo storico</translation>
    </message>
    <message>
      <source>The history could not be cleared: its files cannot be deleted.</source>
      <translation>Impossibile svuotare lo storico: i suoi file non si possono eliminare.</translation>
    </message>
    <message>
      <source>The history was damaged.</source>
      <translation>Lo storico era danneggiato.</translation>
    </message>
    <message>
      <source>The history’s index could not be used, so it is built again from your matches. The old one is kept as {kept}.</source>
      <translation>L’indice dello storico era inutilizzabile, quindi viene ricostruito dalle tue partite. Quello vecchio è conservato come {kept}.</translation>
    </message>
    <message>
      <source>The house rule for the sola has four settings.</source>
      <translation>La sola si può segnare in quattro modi, secondo le regole della casa.</translation>
    </message>
    <message>
      <source>The idea</source>
      <translation>L’idea</translation>
    </message>
    <message>
      <source>The import was cancelled.</source>
      <translation>L’importazione è stata annullata.</translation>
    </message>
    <message>
      <source>The imported decks in {folder} cannot be read ({cause}).</source>
      <translation>Impossibile leggere i mazzi importati in {folder} ({cause}).</translation>
    </message>
    <message>
      <source>The king is enough. It brings its own third home, and the 3 waits for the ace.</source>
      <translation>Basta il re. Porta a casa il suo terzo, e il 3 resta ad aspettare l’asso.</translation>
    </message>
    <message>
      <source>The king is the strongest sword on the table, so it takes the trick. Playing another suit, as you did, is called discarding.</source>
      <translation>Il re è la carta di spade più forte in tavola, quindi prende. Giocare un altro palo, come hai fatto tu, si dice scartare.</translation>
    </message>
    <message>
      <source>The knave had to beat your 5. The 4 of coins is lower, but it would have won, for nobody else has coins.</source>
      <translation>Il fante ha dovuto superare il tuo 5. Il 4 di denari è più basso, ma prendeva, perché nessun altro ha denari.</translation>
    </message>
    <message>
      <source>The knight beats the knave. You know the order now: 3, 2, ace, king, knight, knave, 7, 6, 5, 4.</source>
      <translation>Il cavallo batte il fante. Ora sai l’ordine: 3, 2, asso, re, cavallo, fante, 7, 6, 5, 4.</translation>
    </message>
    <message>
      <source>The last player might have put the ace under your 3. You have enough low batons to wait.</source>
      <translation>L’ultimo poteva metterti l’asso sotto il 3. Hai abbastanza bastoni bassi per aspettare.</translation>
    </message>
    <message>
      <source>The last trick</source>
      <translation>L’ultima presa</translation>
    </message>
    <message>
      <source>The last trick counts one third, which makes a deal worth exactly 21. Everyone drops their fraction.</source>
      <translation>L’ultima presa conta un terzo, così una smazzata vale esattamente 21. I terzi che avanzano non si segnano.</translation>
    </message>
    <message>
      <source>The last trick is worth a whole point, and the cards kept for it are often aces. With one winner and one loser left, lose first. But count as well: fractions are dropped, so one third can be worth a point, and a sure win of the match beats any gamble.</source>
      <translation>L’ultima presa vale un punto intero, e spesso ci cadono gli assi. Con una vincente e una perdente, prima cedi. Ma conta anche: i terzi che avanzano si perdono, quindi un terzo può valere un punto, e chiamarsi fuori di sicuro è meglio di ogni azzardo.</translation>
    </message>
    <message>
      <source>The last trick is worth {points}.</source>
      <translation>L’ultima presa vale {points}.</translation>
    </message>
    <message>
      <source>The later half is held against the earlier.</source>
      <translation>Le smazzate più recenti sono confrontate con le precedenti.</translation>
    </message>
    <message>
      <source>The line is damaged or incomplete. Copy all of it again, or ask for a new one.</source>
      <translation>La riga è danneggiata o incompleta. Copiala di nuovo per intero, o chiedine un’altra.</translation>
    </message>
    <message>
      <source>The line is whole, but holds no deal that can be played here ({cause}).</source>
      <translation>La riga è intera, ma non contiene una smazzata che si possa giocare qui ({cause}).</translation>
    </message>
    <message>
      <source>The line to send</source>
      <translation>La riga da mandare</translation>
    </message>
    <message>
      <source>The losers made less than a point.</source>
      <translation>Chi ha perso non ha fatto nemmeno un punto.</translation>
    </message>
    <message>
      <source>The losers take a trick, but less than one point.</source>
      <translation>Chi perde fa una presa, ma meno di un punto.</translation>
    </message>
    <message>
      <source>The maker never subtracts. This is the oldest form.</source>
      <translation>Chi la fa non sottrae mai. È la forma più antica.</translation>
    </message>
    <message>
      <source>The match could not be deleted ({cause}).</source>
      <translation>Non è stato possibile eliminare la partita ({cause}).</translation>
    </message>
    <message>
      <source>The match ends</source>
      <translation>La partita finisce</translation>
    </message>
    <message>
      <source>The match goes on</source>
      <translation>La partita continua</translation>
    </message>
    <message>
      <source>The match lasts</source>
      <translation>La partita dura</translation>
    </message>
    <message>
      <source>The match score</source>
      <translation>Il punteggio della partita</translation>
    </message>
    <message>
      <source>The monte held {cards}.</source>
      <translation>Nel monte c’erano {cards}.</translation>
    </message>
    <message>
      <source>The monte holds {cards}.</source>
      <translation>Nel monte ci sono {cards}.</translation>
    </message>
    <message numerus="yes">
      <source>The next comes back in {n} days.</source>
      <extracomment>The next comes back in {n} day.</extracomment>
      <translation>
        <numerusform>Il prossimo torna tra {n} giorno.</numerusform>
        <numerusform>Il prossimo torna tra {n} giorni.</numerusform>
      </translation>
    </message>
    <message>
      <source>The next player has just been asked for their best cup.</source>
      <translation>A chi gioca dopo di te è stata appena chiesta la carta migliore di coppe.</translation>
    </message>
    <message>
      <source>The opening lead</source>
      <translation>La prima uscita</translation>
    </message>
    <message>
      <source>The opponents took that one, but got nothing from you. Now they lead batons, and you kept just the card.</source>
      <translation>Hanno preso gli avversari, ma da te non hanno avuto nulla. Ora escono a bastoni, e hai tenuto proprio la carta giusta.</translation>
    </message>
    <message>
      <source>The opponents win only a third, and your 2 is still there to catch the ace.</source>
      <translation>Gli avversari fanno solo un terzo, e il tuo 2 resta lì ad aspettare l’asso.</translation>
    </message>
    <message>
      <source>The order of the two discards asks for {suit}.</source>
      <translation>L’ordine dei due scarti chiama {suit}.</translation>
    </message>
    <message>
      <source>The order of your discards is a signal. Throw {best}: {other} gives partner the wrong message.</source>
      <translation>L’ordine degli scarti è un segnale. Scarta {best}: {other} dà al compagno il messaggio sbagliato.</translation>
    </message>
    <message>
      <source>The other games</source>
      <translation>Gli altri giochi</translation>
    </message>
    <message>
      <source>The other hands may stay unknown.</source>
      <translation>Le altre mani possono restare ignote.</translation>
    </message>
    <message>
      <source>The other players react to the play</source>
      <translation>Gli altri giocatori reagiscono alle giocate</translation>
    </message>
    <message>
      <source>The other side will probably take this trick, so put no gift on it. Play {best}, not {other}.</source>
      <translation>Probabilmente prende l’avversario: non fargli regali. Gioca {best}, non {other}.</translation>
    </message>
    <message>
      <source>The other three are the court cards. The king wears a crown, the knight rides a horse, and the knave goes on foot. In Italian they are re, cavallo and fante.</source>
      <translation>Le altre tre sono le figure. Il re porta la corona, il cavallo ha un cavaliere in sella e il fante va a piedi.</translation>
    </message>
    <message>
      <source>The others are playing out the match…</source>
      <translation>Gli altri stanno finendo la partita…</translation>
    </message>
    <message>
      <source>The others drop their fractions, and the winner of the last trick scores all the rest. It then takes a whole point, or the last trick, to stop a sola.</source>
      <translation>Gli altri segnano solo i punti interi, e chi fa l’ultima presa segna tutto il resto. Per rompere la sola serve allora un punto intero, o l’ultima presa.</translation>
    </message>
    <message>
      <source>The others have passed, so you play alone. Call any card that you lack, and whoever holds it must hand it over.</source>
      <translation>Gli altri hanno passato, quindi giochi tu contro di loro. Chiama una carta qualsiasi che ti manca, e chi ce l’ha deve cedertela.</translation>
    </message>
    <message>
      <source>The others play on</source>
      <translation>Gli altri continuano</translation>
    </message>
    <message>
      <source>The pasted text is too long. Copy only the line that begins with “tressette”.</source>
      <translation>Il testo incollato è troppo lungo. Copia solo la riga che comincia con «tressette».</translation>
    </message>
    <message>
      <source>The pictures are damaged, or are not the shape of upright cards.</source>
      <translation>Le immagini sono danneggiate o non hanno la forma di carte verticali.</translation>
    </message>
    <message>
      <source>The pictures cannot be saved in {folder} ({cause}).</source>
      <translation>Impossibile salvare le immagini in {folder} ({cause}).</translation>
    </message>
    <message>
      <source>The player after the dealer</source>
      <translation>Chi viene dopo il mazziere</translation>
    </message>
    <message>
      <source>The player on the dealer’s right calls a 3 that is not in their own hand, and then leads. With all four 3s they call a 2, and with all the 2s as well, an ace.</source>
      <translation>Chi sta alla destra del mazziere chiama un 3 che non ha in mano, e poi esce. Se ha tutti e quattro i 3 chiama un 2, e se ha anche tutti i 2, un asso.</translation>
    </message>
    <message>
      <source>The player on the dealer’s right leads any card. The others must follow suit if they can, and otherwise play any card. Nobody has to try to win.</source>
      <translation>Chi sta alla destra del mazziere esce con una carta qualsiasi. Gli altri devono rispondere al palo se possono, altrimenti giocano ciò che vogliono. Nessuno è obbligato a prendere.</translation>
    </message>
    <message>
      <source>The player on your left has announced the 2 of that suit, and could catch your ace with it.</source>
      <translation>Chi sta alla tua sinistra ha accusato il 2 di quel palo, e potrebbe mangiarti l’asso.</translation>
    </message>
    <message>
      <source>The player on your left is after the ace with the 2. The defenders can see the dummy, but not your hand.</source>
      <translation>Chi sta alla tua sinistra dà la caccia all’asso col 2. I difensori vedono il morto, ma non le tue carte.</translation>
    </message>
    <message>
      <source>The player on your left is stuck with 1⅓ points, and your king is gone.</source>
      <translation>Chi sta alla tua sinistra si becca 1⅓ punti, e il tuo re se n’è andato.</translation>
    </message>
    <message>
      <source>The player on your left knocks in cups, and you hold the 3.</source>
      <translation>Chi sta alla tua sinistra bussa a coppe, e il 3 ce l’hai tu.</translation>
    </message>
    <message>
      <source>The player on your left knocks in cups. Two players come after you.</source>
      <translation>Chi sta alla tua sinistra bussa a coppe. Dopo di te giocano in due.</translation>
    </message>
    <message>
      <source>The player on your left scores 3 as well. But an accuso has a price: now everyone knows where these three 2s are.</source>
      <translation>Anche chi sta alla tua sinistra segna 3. Ma l’accusa ha un prezzo: ora tutti sanno dove sono questi tre 2.</translation>
    </message>
    <message>
      <source>The player on your right had it. You have also taken the monte, and everybody saw these four cards. Now you owe that player a card.</source>
      <translation>Ce l’aveva chi sta alla tua destra. Hai preso anche il monte, e tutti hanno visto queste quattro carte. Ora devi una carta a quel giocatore.</translation>
    </message>
    <message>
      <source>The player on your right is taking this trick, and has 44 of the 51 that end the match. You have 24, and the player on your left only 12.</source>
      <translation>Sta prendendo chi è alla tua destra, che ha 44 dei 51 punti che chiudono la partita. Tu ne hai 24, e chi sta alla tua sinistra solo 12.</translation>
    </message>
    <message>
      <source>The player on your right knocked in batons, and the 3 and the 2 have been played. You are on lead.</source>
      <translation>Chi sta alla tua destra ha bussato a bastoni, e il 3 e il 2 sono usciti. Sei di mano.</translation>
    </message>
    <message>
      <source>The player on your right knocks with the 2 of coins. That usually means the ace and a long suit behind it.</source>
      <translation>Chi sta alla tua destra bussa col 2 di denari. Di solito è un ventotto: dietro ci sono l’asso e un palo lungo.</translation>
    </message>
    <message>
      <source>The player opposite has taken every point so far. You would usually duck this 7, but your ace may be the last card that can stop a sola.</source>
      <translation>Chi ti sta di fronte ha fatto finora tutti i punti. Di solito andresti sotto questo 7, ma il tuo asso può essere l’ultima carta che ferma la sola.</translation>
    </message>
    <message>
      <source>The points to expect are {figures}.</source>
      <translation>In media i punti sono {figures}.</translation>
    </message>
    <message>
      <source>The record of this match could not be read.</source>
      <translation>Impossibile leggere la registrazione di questa partita.</translation>
    </message>
    <message>
      <source>The regular nearest to you</source>
      <translation>Il socio più vicino a te</translation>
    </message>
    <message>
      <source>The regulars are still playing these cards…</source>
      <translation>I soci stanno ancora giocando queste carte…</translation>
    </message>
    <message>
      <source>The regulars, weakest first</source>
      <translation>I soci, dal più debole</translation>
    </message>
    <message>
      <source>The rest are yours</source>
      <translation>Il resto è tuo</translation>
    </message>
    <message>
      <source>The rest of the tricks are yours.</source>
      <translation>Le prese che restano sono tue.</translation>
    </message>
    <message>
      <source>The return goes through the opponent’s ace to your partner’s 2. The ace is caught, and every baton left belongs to your side.</source>
      <translation>Il ritorno passa per l’asso dell’avversario e arriva al 2 del compagno. L’asso è mangiato, e i bastoni che restano sono tutti vostri.</translation>
    </message>
    <message>
      <source>The right suit, but keep your high coins for later. Knock with the 5 or the 6.</source>
      <translation>Il palo è giusto, ma tieni le carte alte per dopo. Bussa col 5 o col 6.</translation>
    </message>
    <message>
      <source>The rival with the lowest score is taking this trick. Load it with {best}.</source>
      <translation>Sta prendendo il rivale con meno punti. Caricalo con {best}.</translation>
    </message>
    <message>
      <source>The same dealer deals again.</source>
      <translation>Ridà le carte lo stesso mazziere.</translation>
    </message>
    <message>
      <source>The same for everybody</source>
      <translation>Uguali per tutti</translation>
    </message>
    <message>
      <source>The same number gives the same cards on every computer. Copy it for a friend, or type another to start a match with that deal.</source>
      <translation>Lo stesso numero dà le stesse carte su ogni computer. Copialo per un amico, o scrivine un altro per iniziare una partita con quella smazzata.</translation>
    </message>
    <message>
      <source>The same, while the arrows choose a card on the table</source>
      <translation>Lo stesso, mentre le frecce scelgono una carta sul tavolo</translation>
    </message>
    <message>
      <source>The second half is to lead the suit back. You have just one cup left, so you may say {last} with it.</source>
      <translation>La seconda è tornare al palo. Ti resta una sola carta di coppe, quindi puoi dire «{last}».</translation>
    </message>
    <message>
      <source>The sheet is read as {order}.</source>
      <translation>Il foglio è letto come {order}.</translation>
    </message>
    <message>
      <source>The sheet, with the grid drawn on it</source>
      <translation>Il foglio, con la griglia disegnata sopra</translation>
    </message>
    <message>
      <source>The sides stay the same all match, and the deal goes round all four seats. No rule book that we found settles this, so it is our own choice.</source>
      <translation>Le coppie restano le stesse per tutta la partita, e il mazzo gira per tutti e quattro i posti. Nessun regolamento che abbiamo trovato lo stabilisce, quindi è una scelta nostra.</translation>
    </message>
    <message>
      <source>The silver cup is safe. Beat {name} for the gold.</source>
      <translation>La coppa d’argento è al sicuro. Batti {name} per quella d’oro.</translation>
    </message>
    <message>
      <source>The sola</source>
      <translation>La sola</translation>
    </message>
    <message>
      <source>The strongest card of the suit led takes the trick, and its player leads to the next.</source>
      <translation>La presa va alla carta più forte del palo di uscita, e chi l’ha giocata è di mano.</translation>
    </message>
    <message>
      <source>The strongest card of the suit led takes the trick. From the strongest, with their points:</source>
      <translation>Prende la carta più forte del palo di uscita. Dalla più forte, con i loro punti:</translation>
    </message>
    <message>
      <source>The table will not let you, and it raises only the cards that you may play. So a cup it must be, and no cup beats the 3.</source>
      <translation>Il tavolo non te lo permette, e alza solo le carte che puoi giocare. Dunque coppe, e a coppe niente batte il 3.</translation>
    </message>
    <message>
      <source>The target was reached in mid-deal.</source>
      <translation>Il traguardo è stato raggiunto prima dell’ultima presa.</translation>
    </message>
    <message>
      <source>The total that puts a player out at the end of a deal.</source>
      <translation>Il totale che mette fuori un giocatore alla fine di una smazzata.</translation>
    </message>
    <message>
      <source>The total that wins the match.</source>
      <translation>Il totale che fa vincere la partita.</translation>
    </message>
    <message>
      <source>The tournament under way ends as it stands, and a new one begins.</source>
      <translation>Il torneo in corso si chiude così com’è, e ne comincia uno nuovo.</translation>
    </message>
    <message>
      <source>The trick in play</source>
      <translation>La presa in corso</translation>
    </message>
    <message>
      <source>The trick is cheap, and three more batons have gone. Each round leaves the ace fewer places to hide.</source>
      <translation>La presa costa poco, e sono usciti altri tre bastoni. A ogni giro l’asso ha meno posto per nascondersi.</translation>
    </message>
    <message>
      <source>The trick is yours! Whoever takes a trick plays first to the next one. That is called leading.</source>
      <translation>La presa è tua! Chi prende è di mano: gioca per primo nella presa dopo. Si dice uscire.</translation>
    </message>
    <message>
      <source>The trick is yours. When the first trick ends, everyone’s accusi are announced. The table does it for you, so you can never forget one.</source>
      <translation>La presa è tua. Alla fine della prima presa si dichiarano le accuse di tutti. Ci pensa il tavolo, così non puoi dimenticarne nessuna.</translation>
    </message>
    <message>
      <source>The two pairs share the win</source>
      <translation>Le due coppie vincono a pari merito</translation>
    </message>
    <message>
      <source>The two scores always add up to 11, and the first side to reach 21 wins the match. So bring your aces home, catch theirs, and fight for the last trick.</source>
      <translation>I due punteggi insieme fanno sempre 11, e vince la partita la prima coppia che arriva a 21. Quindi salva i tuoi assi, dai la caccia ai loro e lotta per l’ultima presa.</translation>
    </message>
    <message>
      <source>The unfinished matches cannot be read</source>
      <translation>Impossibile leggere le partite in sospeso</translation>
    </message>
    <message>
      <source>The whole deal</source>
      <translation>Tutta la smazzata</translation>
    </message>
    <message>
      <source>The winner had only a sword left to lead. Your 3 takes the last trick, and its extra point.</source>
      <translation>A chi ha preso restava solo una carta di spade. Il tuo 3 fa l’ultima presa, col suo punto in più.</translation>
    </message>
    <message>
      <source>The worst that can happen is to be on lead with only winners: you take every trick, and everything thrown on them. So keep an exit, a low card that somebody must beat. A low card in a suit that nobody else holds is no exit at all.</source>
      <translation>Il peggio è restare di mano con sole vincenti: fai tutte le prese, con tutto quello che ci scaricano. Tieni quindi un’uscita, una carta bassa che qualcuno deve superare. Una carta bassa di un palo che nessuno ha più non è un’uscita.</translation>
    </message>
    <message>
      <source>Them</source>
      <translation>Loro</translation>
    </message>
    <message>
      <source>There are no trumps, so the last cards of a suit always win. Give up a round or two while you still hold a sure winner in another suit. That card is your entry: it gets you the lead back when the long suit is ready.</source>
      <translation>Non c’è briscola, quindi le ultime carte di un palo prendono sempre. Cedi un giro o due finché hai ancora una presa sicura in un altro palo. Quella carta è il tuo rientro: ti ridà la mano quando il palo lungo è affrancato.</translation>
    </message>
    <message>
      <source>There are twenty tricks, so there is no hurry. Keep your 3s and 2s for the aces that are still to be drawn.</source>
      <translation>Le prese sono venti, quindi non c’è fretta. Tieni i 3 e i 2 per gli assi che devono ancora essere pescati.</translation>
    </message>
    <message>
      <source>There has been no full round of {suit} yet.</source>
      <translation>Non c’è ancora stato un giro completo a {suit}.</translation>
    </message>
    <message>
      <source>There is a napoletana in your hand. You need not save it: accusi count from the ten cards as they were dealt.</source>
      <translation>Hai in mano una napoletana. Non serve conservarla: le accuse si contano sulle dieci carte ricevute.</translation>
    </message>
    <message>
      <source>There is no back, so the game’s own is used.</source>
      <translation>Manca il dorso, quindi si usa quello del gioco.</translation>
    </message>
    <message>
      <source>There is no choice.</source>
      <translation>Non c’è scelta.</translation>
    </message>
    <message>
      <source>There is no deal to paste. First copy a line that begins with “tressette”.</source>
      <translation>Non c’è nessuna smazzata da incollare. Prima copia una riga che comincia con «tressette».</translation>
    </message>
    <message>
      <source>There is the 3 of batons. Ask with low then high on your partner’s tricks, and do not lead the suit that your partner threw first. The computer signals this way, and reads you this way.</source>
      <translation>Ecco il 3 di bastoni. Sulle prese del compagno chiama scartando prima basso e poi alto, e non uscire nel palo del suo primo scarto. Il computer segnala così, e così legge i tuoi scarti.</translation>
    </message>
    <message>
      <source>There is the 3 of cups, and the secret is out. Your tricks and your partner’s count together, and each of you scores the whole sum.</source>
      <translation>Ecco il 3 di coppe: il segreto è svelato. Le tue prese e quelle del compagno si contano insieme, e ciascuno segna l’intera somma.</translation>
    </message>
    <message>
      <source>There is the ace, and you kept just the card for it.</source>
      <translation>Ecco l’asso, e hai tenuto proprio la carta giusta.</translation>
    </message>
    <message>
      <source>There is your partner’s 2. A discard is no promise, but it points to your best chance.</source>
      <translation>Ecco il 2 del compagno. Uno scarto non è una promessa, ma indica la strada migliore.</translation>
    </message>
    <message>
      <source>These are named on the score sheet, but earn no extra points.</source>
      <translation>Compaiono sul segnapunti, ma non danno punti in più.</translation>
    </message>
    <message>
      <source>These are the cards of the deal that you are playing. If you open them, it counts as helped.</source>
      <translation>Sono le carte della smazzata che stai giocando. Se le apri, conterà come giocata con aiuto.</translation>
    </message>
    <message>
      <source>These cards are from a daily deal that you have yet to play. If you open them, it counts as helped.</source>
      <translation>Sono le carte di una smazzata del giorno che devi ancora giocare. Se le apri, conterà come giocata con aiuto.</translation>
    </message>
    <message>
      <source>These four thirds make exactly 5 points, and that is 21. Waiting for the ace often wins more, but you do not need more.</source>
      <translation>Con questi quattro terzi fate 5 punti giusti, e siete a 21. Aspettare l’asso spesso rende di più, ma di più non vi serve.</translation>
    </message>
    <message>
      <source>These pictures do not make a deck. Name them by rank and suit, such as 1d.png or re_di_coppe.jpg.</source>
      <translation>Queste immagini non formano un mazzo. Chiamale con valore e palo, come 1d.png o re_di_coppe.jpg.</translation>
    </message>
    <message>
      <source>These preferences had values that cannot be used and were reset: {names}.</source>
      <translation>Queste preferenze avevano valori inutilizzabili e sono state ripristinate: {names}.</translation>
    </message>
    <message>
      <source>They get a blank. Your king is worth a third, and only the ace can still beat it.</source>
      <translation>A loro va una scartina. Il tuo re vale un terzo, e ormai lo batte solo l’asso.</translation>
    </message>
    <message>
      <source>They took two rounds, but never got their ace past your 3. And your partner has thrown an ace on your trick.</source>
      <translation>Hanno fatto due giri, ma l’asso non è passato davanti al tuo 3. E il compagno ha caricato un asso sulla tua presa.</translation>
    </message>
    <message>
      <source>Think of the next round. Who will win it, and can they go on with swords?</source>
      <translation>Pensa al prossimo giro. Chi lo prende, e può continuare a spade?</translation>
    </message>
    <message>
      <source>Think of what each card might win, and not only of what it is worth.</source>
      <translation>Pensa a che cosa può prendere ogni carta, non solo a quanto vale.</translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation>Sta pensando…</translation>
    </message>
    <message>
      <source>Third hand high</source>
      <translation>Terzo di mano, giocare alto</translation>
    </message>
    <message>
      <source>Third hand plays high. Take the trick with {best}, or the last player may win it cheaply.</source>
      <translation>Terzo di mano si gioca alto. Prendi con {best}, o l’ultimo può prendere con poco.</translation>
    </message>
    <message>
      <source>Third hand plays high: try {best} now, with only one opponent left to play. Later it may fall.</source>
      <translation>Terzo di mano si gioca alto: prova ora {best}, con un solo avversario dopo di te. Più tardi può cadere.</translation>
    </message>
    <message>
      <source>Third hand plays high: {best} takes the trick, or makes the last player pay dearly for it.</source>
      <translation>Terzo di mano si gioca alto: {best} prende, o costringe l’ultimo a spendere un pezzo.</translation>
    </message>
    <message>
      <source>Thirds and the last trick</source>
      <translation>I terzi e l’ultima presa</translation>
    </message>
    <message>
      <source>This card is taking the trick</source>
      <translation>La carta che sta prendendo</translation>
    </message>
    <message>
      <source>This card was led</source>
      <translation>La carta di uscita</translation>
    </message>
    <message>
      <source>This deal</source>
      <translation>Questa smazzata</translation>
    </message>
    <message>
      <source>This deal
{points}</source>
      <translation>Parziale
{points}</translation>
    </message>
    <message>
      <source>This deal cannot be shown ({cause}).</source>
      <translation>Questa smazzata non si può mostrare ({cause}).</translation>
    </message>
    <message>
      <source>This discard asks partner not to lead {suit}.</source>
      <translation>Questo scarto chiede al compagno di non uscire a {suit}.</translation>
    </message>
    <message>
      <source>This hand is too good to pass. With one more top card it should take 6 points.</source>
      <translation>Queste carte sono troppo buone per passare. Con un’altra carta alta dovrebbero fare 6 punti.</translation>
    </message>
    <message>
      <source>This hand is too thin for {other}: it would fail more often than not. Choose {best}.</source>
      <translation>Queste carte sono troppo deboli per {other}: il più delle volte si perde. Scegli {best}.</translation>
    </message>
    <message>
      <source>This hand loses less by bidding {best} than by leaving the deal to another player.</source>
      <translation>Con queste carte perdi meno dicendo {best} che lasciando il gioco a un altro.</translation>
    </message>
    <message>
      <source>This is Tressette for four with one seat empty. That seat is the morto, or dummy. The player opposite plays both hands, and the other two defend as partners.</source>
      <translation>È il Tressette in quattro con un posto vuoto: quello del morto. Chi gli siede di fronte gioca entrambe le mani, e gli altri due difendono in coppia.</translation>
    </message>
    <message>
      <source>This is andare a monte. Before the first lead, a player who was dealt less than one point may ask for new cards, and the same dealer deals again. Nobody learns of a poor hand that is kept.</source>
      <translation>Prima della prima uscita, chi ha ricevuto meno di un punto può mandare a monte, e lo stesso mazziere ridà le carte. Se invece le tiene, nessuno viene a saperlo.</translation>
    </message>
    <message>
      <source>This is done only once, and nothing is lost if it is interrupted.</source>
      <translation>Si fa una volta sola, e se si interrompe non si perde nulla.</translation>
    </message>
    <message>
      <source>This is my last card of the suit</source>
      <translation>È la mia ultima carta del palo</translation>
    </message>
    <message>
      <source>This is no time to spend a high card. The last player can throw anything, and somebody else must take it.</source>
      <translation>Non è il momento di liberarsi dei pezzi. L’ultimo può scaricare quello che vuole, e se lo prende un altro.</translation>
    </message>
    <message>
      <source>This is what the coach would tell {name}:</source>
      <translation>Ecco che cosa direbbe il maestro a {name}:</translation>
    </message>
    <message>
      <source>This is your chance to be rid of {best}, the costliest card in the pack. Give it away now.</source>
      <translation>È l’occasione per liberarti {best:di}, la carta più pesante del mazzo. Scaricalo ora.</translation>
    </message>
    <message>
      <source>This line comes from a newer version of Tressette. Update to open it.</source>
      <translation>Questa riga viene da una versione più recente di Tressette. Aggiorna il gioco per aprirla.</translation>
    </message>
    <message>
      <source>This moment as you saw it. The line holds none of the hidden cards.</source>
      <translation>Questo momento come l’hai visto tu. La riga non contiene nessuna carta nascosta.</translation>
    </message>
    <message>
      <source>This position cannot be sent.</source>
      <translation>Questa posizione non si può mandare.</translation>
    </message>
    <message>
      <source>This record has no deal in which your hand is known.</source>
      <translation>In questa registrazione non c’è una smazzata in cui la tua mano sia nota.</translation>
    </message>
    <message>
      <source>This time the player on your left has won all seven tricks. Three more, and it is a sola. To stop it, somebody else must take at least a third of a point.</source>
      <translation>Stavolta chi sta alla tua sinistra ha fatto tutte e sette le prese. Altre tre ed è sola. Per romperla, qualcun altro deve prendere almeno un terzo di punto.</translation>
    </message>
    <message>
      <source>This trick is going to partner, so {other} would count against your own side. Play {best}.</source>
      <translation>Questa presa va al compagno, quindi {other} peserebbe su di voi. Gioca {best}.</translation>
    </message>
    <message>
      <source>This trick is lost, and {other} would hand over a whole point. Play {best} instead.</source>
      <translation>Questa presa è persa, e {other} regalerebbe un punto intero. Gioca invece {best}.</translation>
    </message>
    <message>
      <source>This trick is lost, so put no points on it. Play {best} and keep {other}.</source>
      <translation>Questa presa è persa: non metterci punti. Gioca {best} e tieni {other}.</translation>
    </message>
    <message>
      <source>This trick is partner’s, so load it with {best}. Kept, those points may go to the other side.</source>
      <translation>La presa è del compagno: carica con {best}. Se lo tieni, quei punti possono finire agli avversari.</translation>
    </message>
    <message>
      <source>This trick is sure to be yours. What would you most like to see in it?</source>
      <translation>La presa è sicuramente vostra. Che cosa vorresti trovarci dentro?</translation>
    </message>
    <message>
      <source>This trick is too poor for {other}. Play {best}, and keep control while {card} is still out.</source>
      <translation>Questa presa è troppo povera per {other}. Gioca {best}, e tieni il comando del palo finché {card} è in giro.</translation>
    </message>
    <message>
      <source>This trick is too poor for {other}. Play {best}, and wait for a richer one.</source>
      <translation>Questa presa è troppo povera per {other}. Gioca {best}, e aspettane una più ricca.</translation>
    </message>
    <message>
      <source>This trick may be going to your secret partner. Risk {best} on it: kept, it is more often lost.</source>
      <translation>Forse prende il tuo compagno segreto. Rischia {best}: se lo tieni, è più facile perderlo.</translation>
    </message>
    <message>
      <source>Three aces, three 2s or three 3s are also worth 3 points. All four of them are worth 4.</source>
      <translation>Anche tre assi, tre 2 o tre 3, il buon gioco, valgono 3 punti. Tutti e quattro ne valgono 4.</translation>
    </message>
    <message>
      <source>Three can play Tressette with a dummy in the fourth seat. It sits opposite you, and you choose its cards. They are laid face up after the first lead.</source>
      <translation>In tre si può giocare a Tressette col morto al quarto posto. Siede di fronte a te, e le sue carte le scegli tu. Si scoprono dopo la prima uscita.</translation>
    </message>
    <message>
      <source>Three coins fell on each round, and you have not seen the ace.</source>
      <translation>A ogni giro sono caduti tre denari, e l’asso non si è visto.</translation>
    </message>
    <message>
      <source>Three matches against the next rungs</source>
      <translation>Tre partite per salire i prossimi gradini</translation>
    </message>
    <message>
      <source>Three rounds out of three: the gold cup is yours!</source>
      <translation>Tre turni su tre: la coppa d’oro è tua!</translation>
    </message>
    <message>
      <source>Three words and your discards: talking to your partner.</source>
      <translation>Tre parole e gli scarti: parlare col compagno.</translation>
    </message>
    <message>
      <source>Throw away a 4.</source>
      <translation>Scarta un 4.</translation>
    </message>
    <message>
      <source>Throw away a weak card: a 4, 6 or 7.</source>
      <translation>Scarta una carta debole: un 4, un 6 o un 7.</translation>
    </message>
    <message>
      <source>Throw away your last cup.</source>
      <translation>Scarta la tua ultima carta di coppe.</translation>
    </message>
    <message>
      <source>Throw away your most costly card.</source>
      <translation>Scarta la carta che ti costa di più.</translation>
    </message>
    <message>
      <source>Throw the deal in</source>
      <translation>Manda a monte la smazzata</translation>
    </message>
    <message>
      <source>Throw this hand in: it has so little that new cards should do better.</source>
      <translation>Manda a monte: hai così poco che carte nuove dovrebbero rendere di più.</translation>
    </message>
    <message>
      <source>Throw {best} first: kept, it may put you on lead, and cost even more than {other}.</source>
      <translation>Scarta prima {best}: se lo tieni può darti la mano, e costarti anche più {other:di}.</translation>
    </message>
    <message>
      <source>Throw {best} first: kept, it may win you a costly trick. {other} is less of a danger.</source>
      <translation>Scarta prima {best}: se lo tieni, può farti fare una presa carica. {other} è meno pericoloso.</translation>
    </message>
    <message>
      <source>Throw {best}, from a suit that you do not want led. That points partner towards your {suit}.</source>
      <translation>Scarta {best}, dal palo che rifiuti. Così indirizzi il compagno a {suit}.</translation>
    </message>
    <message>
      <source>Throw {best}, from a weak suit. Keep the small cards beside {card}, so that it is not forced out early.</source>
      <translation>Scarta {best}, da un palo debole. Tieni le carte basse che accompagnano {card}, perché non cada troppo presto.</translation>
    </message>
    <message>
      <source>Throw {best}, to empty that short suit. One discard would not make your {suit} safe.</source>
      <translation>Scarta {best}, per piombarti in quel palo corto. A {suit} un solo scarto non basterebbe.</translation>
    </message>
    <message>
      <source>Throw {best}, which is bare and could win a trick. {other} has {card} as cover, and can wait.</source>
      <translation>Scarta {best}, che è secco e rischia di prendere. {other} ha {card} a copertura, e può aspettare.</translation>
    </message>
    <message>
      <source>Throw {best}: if it wins a trick, the ace of batons may fall on it. {other} has {card} as cover.</source>
      <translation>Scarta {best}: se prende, può caderci sopra l’asso di bastoni. {other} ha {card} a copertura.</translation>
    </message>
    <message>
      <source>Throw {best}: it is good, but you may never get to cash it. Your {suit} have a better chance.</source>
      <translation>Scarta {best}: è franco, ma forse non potrai mai incassarlo. A {suit} hai più speranze.</translation>
    </message>
    <message>
      <source>Throw {best}: so few of its suit are left that it would win a trick full of discards.</source>
      <translation>Scarta {best}: di quel palo restano così poche carte che farebbe una presa piena di scarti.</translation>
    </message>
    <message>
      <source>Throwing {other} cures little: your other high {suit} win just the same. Be rid of {best}.</source>
      <translation>Scartare {other} serve a poco: le altre tue carte alte a {suit} prendono lo stesso. Liberati invece {best:di}.</translation>
    </message>
    <message>
      <source>Thrown in</source>
      <translation>A monte</translation>
    </message>
    <message>
      <source>To be won</source>
      <translation>In palio</translation>
    </message>
    <message>
      <source>To pick, click two packets and then Confirm. Click a packet again to take it back. Play a top card by clicking it, like a card in your hand.</source>
      <translation>Per scegliere, clicca due mazzetti e poi Conferma. Clicca di nuovo un mazzetto per rimetterlo giù. Una carta in cima si gioca cliccandola, come quelle che hai in mano.</translation>
    </message>
    <message>
      <source>To work on: “{idea}”.</source>
      <translation>Da ripassare: «{idea}».</translation>
    </message>
    <message>
      <source>Today’s &amp;Deals…</source>
      <translation>Smazzate di &amp;oggi…</translation>
    </message>
    <message>
      <source>Today’s deals</source>
      <translation>Smazzate di oggi</translation>
    </message>
    <message>
      <source>Top margin</source>
      <translation>Margine in alto</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Totale</translation>
    </message>
    <message>
      <source>Tournament</source>
      <translation>Torneo</translation>
    </message>
    <message>
      <source>Traversone</source>
      <translation>Traversone</translation>
    </message>
    <message>
      <source>Traversone for two pairs, with partners opposite. A pair counts its tricks together and tries to take the fewest points, unless it can take them all.</source>
      <translation>Il Traversone per due coppie, con i compagni di fronte. La coppia conta insieme le prese e cerca di fare meno punti, a meno che non possa farli tutti.</translation>
    </message>
    <message>
      <source>Traversone for {players}</source>
      <translation>Traversone in {players}</translation>
    </message>
    <message>
      <source>Traversone has one great escape. Take all 21 points of a deal and they do not count against you: everyone else ends up 21 worse off than you. This is the sola.</source>
      <translation>Il Traversone ha una grande scappatoia. Se fai tutti i 21 punti di una smazzata non li segni: sono gli altri a rimetterci 21 punti rispetto a te. È la sola.</translation>
    </message>
    <message>
      <source>Traversone in pairs</source>
      <translation>Traversone a coppie</translation>
    </message>
    <message>
      <source>Traversone turns the game upside down: points are bad. There are no partners, signals or accusi. When somebody reaches 51, the lowest total wins.</source>
      <translation>Il Traversone capovolge il gioco: i punti sono da evitare. Niente compagni, segnali o accuse. Quando qualcuno arriva a 51, vince il totale più basso.</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>Andamento</translation>
    </message>
    <message>
      <source>Tressette</source>
      <translation>Tressette</translation>
    </message>
    <message>
      <source>Tressette and its family against the computer. It never uses the network.</source>
      <translation>Il Tressette e le sue varianti contro il computer. Non usa mai la rete.</translation>
    </message>
    <message>
      <source>Tressette as it is played in Dalmatia and Istria. Play goes clockwise, you declare your own accusi before your first card, and there is no volo.</source>
      <translation>Il Tressette come si gioca in Dalmazia e in Istria. Si gira in senso orario, ognuno dichiara le proprie accuse prima della sua prima carta, e non c’è il volo.</translation>
    </message>
    <message>
      <source>Tressette for three. The fourth hand, the dummy, lies open on the table, and the player opposite plays it as well as their own. The other two defend together.</source>
      <translation>Il Tressette in tre. La quarta mano, il morto, è scoperta sul tavolo, e chi siede di fronte la gioca insieme alla propria. Gli altri due difendono in coppia.</translation>
    </message>
    <message>
      <source>Tressette for two</source>
      <translation>Tressette in due</translation>
    </message>
    <message>
      <source>Tressette matches</source>
      <translation>Partite di Tressette</translation>
    </message>
    <message>
      <source>Tressette upside down, also known as ciapa no, rovescino or tressette a perdere. Everyone plays alone, for the fewest points. But take every point, a sola, and the deal turns in your favour.</source>
      <translation>Il Tressette alla rovescia, detto anche ciapa no, rovescino o tressette a perdere. Ognuno gioca per sé, a chi fa meno punti. Ma se li fai tutti è sola, e la smazzata gira a tuo favore.</translation>
    </message>
    <message>
      <source>Tressette, {date}: {deals} = {total}, ahead of {count} of the ten regulars</source>
      <translation>Tressette, {date}: {deals} = {total}, davanti a {count} dei dieci soci</translation>
    </message>
    <message>
      <source>Trešeta</source>
      <translation>Trešeta</translation>
    </message>
    <message>
      <source>Trick after trick with blanks! Your partner throws points on them, and the opponents must give up their guards.</source>
      <translation>Una presa dopo l’altra con le scartine! Il compagno ci carica i punti, e gli avversari devono lasciare le guardie.</translation>
    </message>
    <message>
      <source>Trick {count}</source>
      <translation>Presa {count}</translation>
    </message>
    <message>
      <source>Tricks</source>
      <translation>Prese</translation>
    </message>
    <message>
      <source>Tricks are played as in Tressette, but points are bad. There are no partners, accusi or signals.</source>
      <translation>Si gioca come a Tressette, ma i punti sono da evitare. Non ci sono compagni, accuse né segnali.</translation>
    </message>
    <message>
      <source>Tricks, with the grades of your cards</source>
      <translation>Le prese, col giudizio sulle tue carte</translation>
    </message>
    <message>
      <source>Triestine</source>
      <translation>Triestine</translation>
    </message>
    <message>
      <source>Tripled for the stramazzo</source>
      <translation>Triplo per lo stramazzo</translation>
    </message>
    <message>
      <source>Truncated, so part of the picture is lost: {files}.</source>
      <translation>Manca una parte dell’immagine, perché il file è troncato: {files}.</translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation>Riprova</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Riprova</translation>
    </message>
    <message>
      <source>Try the marked card, which risks nothing.</source>
      <translation>Prova la carta indicata, che non rischia niente.</translation>
    </message>
    <message>
      <source>Try to play the 3 of coins.</source>
      <translation>Prova a giocare il 3 di denari.</translation>
    </message>
    <message>
      <source>Try {best}, which may be enough for this trick. Keep {other} to win another.</source>
      <translation>Prova con {best}, che può bastare per questa presa. Tieni {other} per farne un’altra.</translation>
    </message>
    <message>
      <source>Turn the sound off or on</source>
      <translation>Togli o rimetti l’audio</translation>
    </message>
    <message>
      <source>Turn this off to allow only busso and striscio.</source>
      <translation>Disattivalo per ammettere solo busso e striscio.</translation>
    </message>
    <message>
      <source>Turn this off to play in silence.</source>
      <translation>Disattiva per giocare alla muta.</translation>
    </message>
    <message>
      <source>Turn this off to score only the cards taken and the last trick.</source>
      <translation>Disattiva per contare solo le carte prese e l’ultima presa.</translation>
    </message>
    <message>
      <source>Tutor: offer to take back a costly card</source>
      <translation>Il maestro mi propone di annullare le mosse che costano care</translation>
    </message>
    <message>
      <source>Two packets become your hand, and two stay on the table. An ace, 2 or 3 on top of those will come into your hand anyway.</source>
      <translation>Due mazzetti li prendi in mano, e due restano in tavola. Un asso, un 2 o un 3 in cima a questi ti verrà in mano comunque.</translation>
    </message>
    <message>
      <source>Two players gave you blanks, but the one on your right gave you an ace. An opponent would do that only with no other coin, so this is probably your partner.</source>
      <translation>Due giocatori ti hanno dato scartine, ma quello alla tua destra ti ha dato un asso. Un avversario lo farebbe solo se non avesse altri denari, quindi è probabile che sia il tuo compagno.</translation>
    </message>
    <message>
      <source>Two rounds lost, so no cup this time.</source>
      <translation>Due turni persi: stavolta niente coppa.</translation>
    </message>
    <message>
      <source>Two rounds out of three: the silver cup is yours!</source>
      <translation>Due turni su tre: la coppa d’argento è tua!</translation>
    </message>
    <message>
      <source>Two thirds would have been dropped at the count. Your knight turns them into an eighth point, whoever takes the last trick.</source>
      <translation>Due terzi al conto si perdono. Il tuo cavallo ne fa l’ottavo punto, chiunque faccia l’ultima presa.</translation>
    </message>
    <message>
      <source>Two tricks remain, and the 2 and the knight of swords are out. Your 3 will win one trick, so it should be the last. The 4 goes first.</source>
      <translation>Mancano due prese, e girano il 2 e il cavallo di spade. Il tuo 3 ne fa una sola, e allora che sia l’ultima. Prima va il 4.</translation>
    </message>
    <message>
      <source>Two tricks remain, and the player on your left has won all eight so far.</source>
      <translation>Mancano due prese, e chi sta alla tua sinistra ha fatto tutte e otto le prime.</translation>
    </message>
    <message>
      <source>Two tricks remain, and your 3 will win one of them. The last is worth an extra point. The leader has nothing but batons, and the ace has not appeared yet.</source>
      <translation>Mancano due prese, e il tuo 3 ne fa una. L’ultima vale un punto in più. Chi è uscito ha solo bastoni, e l’asso non si è ancora visto.</translation>
    </message>
    <message>
      <source>Two tricks remain. The 2 of cups is out, and only the player on your right has any cups left.</source>
      <translation>Mancano due prese. Gira ancora il 2 di coppe, e gli altri due a coppe sono piombi.</translation>
    </message>
    <message>
      <source>Type a card: 3d</source>
      <translation>Scrivi una carta: 3d</translation>
    </message>
    <message>
      <source>Type the rank (A, 2 to 7, F, C, R), then the suit: d (coins), c (cups), s (swords) or b (batons).</source>
      <translation>Scrivi il valore (A, da 2 a 7, F, C, R), poi il palo: d (denari), c (coppe), s (spade) o b (bastoni).</translation>
    </message>
    <message>
      <source>Unblock</source>
      <translation>Sbloccare</translation>
    </message>
    <message>
      <source>Unblock! Lead {best} first and keep {other} to reach partner, or partner’s suit is cut off.</source>
      <translation>Sblocca! Esci prima con {best} e tieni {other} per raggiungere il compagno, o il suo palo resta tagliato fuori.</translation>
    </message>
    <message>
      <source>Unblock! Play {best} now and keep {other} to reach partner, or partner’s {suit} are cut off.</source>
      <translation>Sblocca! Gioca ora {best} e tieni {other} per raggiungere il compagno, o perde {suit:art}.</translation>
    </message>
    <message>
      <source>Unblock! Throw {best} under {card}, or you are left on lead and partner’s {suit} die.</source>
      <translation>Sblocca! Butta {best} sotto {card}, o resti di mano tu e al compagno muoiono {suit:art}.</translation>
    </message>
    <message>
      <source>Unblocked! Had you kept the 2, it would have won the next round, and left you on lead with no sword to return.</source>
      <translation>Sbloccato! Se tenevi il 2, prendeva il giro dopo e restavi di mano senza una carta di spade per tornare.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Undo</source>
      <comment>help used in a match</comment>
      <translation>Annulla</translation>
    </message>
    <message>
      <source>Undo and hints</source>
      <translation>Annulla e consigli</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <comment>matches</comment>
      <translation>In sospeso</translation>
    </message>
    <message>
      <source>Unfinished matches</source>
      <translation>Partite in sospeso</translation>
    </message>
    <message>
      <source>Unknown</source>
      <comment>level</comment>
      <translation>Sconosciuto</translation>
    </message>
    <message>
      <source>Until the target is reached</source>
      <translation>Fino al traguardo</translation>
    </message>
    <message>
      <source>Us</source>
      <translation>Noi</translation>
    </message>
    <message>
      <source>Use Its Deck: {deck}</source>
      <translation>Usa il suo mazzo: {deck}</translation>
    </message>
    <message>
      <source>Use This Grid</source>
      <translation>Usa questa griglia</translation>
    </message>
    <message>
      <source>Use what you have heard. An opponent holds these cards, and two of them are waiting for your aces.</source>
      <translation>Sfrutta quello che hai sentito. Un avversario ha queste carte, e due fanno la posta ai tuoi assi.</translation>
    </message>
    <message>
      <source>Usually you would be glad to lose. But this is your last chance to win a trick, and you need one with a third in it.</source>
      <translation>Di solito ti farebbe piacere non prendere. Ma è l’ultima occasione di fare una presa, e te ne serve una con dentro un terzo.</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valore</translation>
    </message>
    <message>
      <source>Victory!</source>
      <translation>Vittoria!</translation>
    </message>
    <message>
      <source>Vine</source>
      <translation>Tralci</translation>
    </message>
    <message>
      <source>Volo</source>
      <translation>Volo</translation>
    </message>
    <message>
      <source>Volo is one of the signals</source>
      <translation>Si può dire volo</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
    <message>
      <source>Wait a Second</source>
      <translation>Aspetta un attimo</translation>
    </message>
    <message>
      <source>Wait for the ace</source>
      <translation>Aspettare l’asso</translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation>Noce</translation>
    </message>
    <message>
      <source>Watch for a sola</source>
      <translation>Attenzione alla sola</translation>
    </message>
    <message>
      <source>Watch the Next Deal</source>
      <translation>Guarda la prossima</translation>
    </message>
    <message>
      <source>Watch the play, and note the cards as they fall.</source>
      <translation>Guarda il gioco, e tieni a mente le carte che cadono.</translation>
    </message>
    <message>
      <source>Watch the totals</source>
      <translation>Guarda i totali</translation>
    </message>
    <message>
      <source>Watching the score</source>
      <translation>Occhio al punteggio</translation>
    </message>
    <message>
      <source>Weakest first: 4 … R A 2 3</source>
      <translation>Dalla più debole: 4 … R A 2 3</translation>
    </message>
    <message>
      <source>Welcome! Tressette is played with forty cards in four suits. Your ten are at the bottom of the table.</source>
      <translation>Eccoti al tavolo! A Tressette si gioca con quaranta carte in quattro pali, o semi. Le tue dieci sono in basso.</translation>
    </message>
    <message>
      <source>Well found!</source>
      <translation>Ben trovata!</translation>
    </message>
    <message>
      <source>What Did Partner &amp;Mean?</source>
      <translation>Che cosa &amp;voleva dire il compagno?</translation>
    </message>
    <message>
      <source>What If…</source>
      <translation>E se…</translation>
    </message>
    <message>
      <source>What a 3 or a 2 is really for.</source>
      <translation>A che cosa servono davvero il 3 e il 2.</translation>
    </message>
    <message>
      <source>What did partner mean?</source>
      <translation>Che cosa voleva dire il compagno?</translation>
    </message>
    <message>
      <source>What did you choose?</source>
      <translation>Che cosa hai scelto?</translation>
    </message>
    <message>
      <source>What did you play?</source>
      <translation>Che cosa hai giocato?</translation>
    </message>
    <message>
      <source>What did {name} choose?</source>
      <translation>Che cosa ha scelto {name}?</translation>
    </message>
    <message>
      <source>What did {name} play?</source>
      <translation>Che cosa ha giocato {name}?</translation>
    </message>
    <message>
      <source>What happens to your ace when somebody leads the 2 of cups?</source>
      <translation>Che fine fa il tuo asso quando qualcuno esce col 2 di coppe?</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>E se</translation>
    </message>
    <message>
      <source>What if? Play another card for any seat</source>
      <translation>E se? Gioca un’altra carta per chiunque</translation>
    </message>
    <message>
      <source>What is 7⅔ worth when the deal is counted?</source>
      <translation>Quanto valgono 7⅔ quando si conta?</translation>
    </message>
    <message>
      <source>What is different</source>
      <translation>Che cosa cambia</translation>
    </message>
    <message>
      <source>What might the last player throw on this trick?</source>
      <translation>Che cosa potrebbe scaricare l’ultimo su questa presa?</translation>
    </message>
    <message>
      <source>What the cards are worth, and how a deal is counted.</source>
      <translation>Quanto valgono le carte, e come si conta una smazzata.</translation>
    </message>
    <message>
      <source>What the coach finds in your matches is listed here, by technique.</source>
      <translation>Quello che il maestro trova nelle tue partite compare qui, tecnica per tecnica.</translation>
    </message>
    <message>
      <source>What to send</source>
      <translation>Che cosa mandare</translation>
    </message>
    <message>
      <source>What will you have to play on the next round of batons?</source>
      <translation>Che cosa dovrai giocare al prossimo giro di bastoni?</translation>
    </message>
    <message>
      <source>What would this trick bring your side’s total to?</source>
      <translation>A quanto vi porterebbe questa presa?</translation>
    </message>
    <message>
      <source>What would you do?</source>
      <translation>Tu che cosa faresti?</translation>
    </message>
    <message>
      <source>What you must play, and what you may.</source>
      <translation>Che cosa devi giocare, e che cosa puoi.</translation>
    </message>
    <message>
      <source>What you said</source>
      <translation>Quello che hai detto</translation>
    </message>
    <message>
      <source>What your mistakes cost, by technique</source>
      <translation>Quanto costano i tuoi errori, per tecnica</translation>
    </message>
    <message>
      <source>What {name}’s cards say</source>
      <translation>Che cosa dicono le carte di {name}</translation>
    </message>
    <message>
      <source>When a player is out</source>
      <translation>Quando uno va fuori</translation>
    </message>
    <message>
      <source>When an ace is safe to play, and when it is not.</source>
      <translation>Quando l’asso si può giocare, e quando no.</translation>
    </message>
    <message>
      <source>When the dummy sits opposite you, click its cards as you do your own. The hand that is not to play is dimmed. To defend instead, give the dummy another seat in the house rules.</source>
      <translation>Quando il morto siede di fronte a te, clicca le sue carte come fai con le tue. La mano che non è di turno è in ombra. Se preferisci difendere, cambia posto al morto nelle regole della casa.</translation>
    </message>
    <message>
      <source>When to knock</source>
      <translation>Quando bussare</translation>
    </message>
    <message>
      <source>When to say nothing</source>
      <translation>Quando tacere</translation>
    </message>
    <message>
      <source>When to slide</source>
      <translation>Quando strisciare</translation>
    </message>
    <message>
      <source>When you cannot follow suit, throw the ace of batons first, then other aces, 3s and 2s.</source>
      <translation>Quando non puoi rispondere, scarta prima l’asso di bastoni, poi gli altri assi, i 3 e i 2.</translation>
    </message>
    <message>
      <source>When you lead, click the signal and then the card. Or right-click the card.</source>
      <translation>Quando sei di mano, clicca il segnale e poi la carta. Oppure clicca la carta col tasto destro.</translation>
    </message>
    <message>
      <source>When {name} played: {points}.</source>
      <translation>Quando ha giocato {name}: {points}.</translation>
    </message>
    <message>
      <source>Where are the cards?</source>
      <translation>Dove sono le carte?</translation>
    </message>
    <message>
      <source>Which card?</source>
      <translation>Quale carta giochi?</translation>
    </message>
    <message>
      <source>Which is better, {first} or {second}?</source>
      <translation>È meglio {first} o {second}?</translation>
    </message>
    <message>
      <source>Which is your highest cup that still loses?</source>
      <translation>Qual è la tua carta di coppe più alta che non prende?</translation>
    </message>
    <message>
      <source>Which of your cards could somebody force you to win a trick with?</source>
      <translation>Con quale delle tue carte possono costringerti a prendere?</translation>
    </message>
    <message>
      <source>Which small cards you cannot afford to throw.</source>
      <translation>Le scartine che non puoi permetterti di buttare.</translation>
    </message>
    <message>
      <source>Which suit brings the ace nearer to the table, at no risk to you?</source>
      <translation>Quale palo avvicina l’asso al tavolo, senza rischi per te?</translation>
    </message>
    <message>
      <source>Which suit, which card, and what to say.</source>
      <translation>Quale palo, quale carta, e che cosa dire.</translation>
    </message>
    <message>
      <source>Which sword would you rather hold on the next round, when somebody may have none?</source>
      <translation>Quale carta di spade vorresti avere al prossimo giro, quando qualcuno può essere piombo?</translation>
    </message>
    <message>
      <source>While one player has every point, keep a winner. Take one third, then give that player all the rest. With a hand of top cards, try for the sola yourself.</source>
      <translation>Finché uno solo ha tutti i punti, tieni una carta vincente. Prendi un terzo, poi lasciagli tutto il resto. Con una mano di carte alte, tenta tu la sola.</translation>
    </message>
    <message>
      <source>Who holds the batons that are left?</source>
      <translation>Chi ha i bastoni che restano?</translation>
    </message>
    <message>
      <source>Who led first with it, unless it is in a hand that you give</source>
      <translation>Chi è uscito per primo avendola, se non è in una mano che indichi</translation>
    </message>
    <message>
      <source>Who wins the match if it ends with this deal?</source>
      <translation>Chi vince la partita, se finisce con questa smazzata?</translation>
    </message>
    <message>
      <source>Whoever holds that card is the caller’s partner, wherever they sit. Nobody else knows who it is until the card is played.</source>
      <translation>Chi ha quella carta è il compagno del chiamante, ovunque sieda. Nessun altro sa chi sia finché la carta non viene giocata.</translation>
    </message>
    <message>
      <source>Whoever holds the 4 of coins</source>
      <translation>Chi ha il 4 di denari</translation>
    </message>
    <message>
      <source>Whoever leads to a trick may say one word with the card. Everybody hears it.</source>
      <translation>Chi è di mano può dire una parola giocando la carta. La sentono tutti.</translation>
    </message>
    <message>
      <source>Whoever reaches {target} is out.</source>
      <translation>Chi arriva a {target} è fuori.</translation>
    </message>
    <message>
      <source>Whoever takes every point simply scores them all.</source>
      <translation>Chi prende tutti i punti li segna tutti, e basta.</translation>
    </message>
    <message>
      <source>Whole deal</source>
      <translation>Tutta la smazzata</translation>
    </message>
    <message>
      <source>Whole points</source>
      <translation>I punti interi</translation>
    </message>
    <message>
      <source>Whose hand</source>
      <translation>Mano di chi</translation>
    </message>
    <message>
      <source>Why This Card?</source>
      <translation>Perché questa carta?</translation>
    </message>
    <message>
      <source>Win cheaply</source>
      <translation>Prendere col minimo</translation>
    </message>
    <message>
      <source>Win with your most dangerous coin.</source>
      <translation>Prendi con la tua carta di denari più pericolosa.</translation>
    </message>
    <message>
      <source>Wine-red felt</source>
      <translation>Panno bordeaux</translation>
    </message>
    <message>
      <source>With 6 points, the bidder wins the bid’s worth from each opponent. With fewer, the bidder pays it to each. It is doubled if one side takes all twelve tricks (cappotto), and tripled if the losers take a trick but less than one point (stramazzo).</source>
      <translation>Con 6 punti, il dichiarante riceve da ogni avversario il valore della dichiarazione. Con meno, lo paga a ciascuno. Il valore raddoppia se una parte fa tutte e dodici le prese (cappotto), e triplica se chi perde fa una presa ma meno di un punto (stramazzo).</translation>
    </message>
    <message>
      <source>With a fixed number of deals nobody goes out, and the lowest total wins. Equal lowest totals share the win.</source>
      <translation>Con un numero fisso di smazzate nessuno esce, e vince il totale più basso. A parità, si vince a pari merito.</translation>
    </message>
    <message>
      <source>With a fixed number of deals the target plays no part, and the highest total wins. If the leaders are level, another deal is played.</source>
      <translation>Con un numero fisso di smazzate il traguardo non conta, e vince il totale più alto. In caso di parità si gioca un’altra smazzata.</translation>
    </message>
    <message>
      <source>With a hand of top cards, go for the sola. When a rival tries, keep one winner and take one third. You are ready for a real match!</source>
      <translation>Con una mano di carte alte, tenta la sola. Se ci prova un rivale, tieni una vincente e prendi un terzo. Ora ti aspetta una partita vera!</translation>
    </message>
    <message>
      <source>With a high enough total, the maker sees both results and picks one.</source>
      <translation>Con un totale abbastanza alto, chi la fa vede i due risultati e ne sceglie uno.</translation>
    </message>
    <message>
      <source>With a high enough total, the points always come off it. Otherwise they go to the others.</source>
      <translation>Con un totale abbastanza alto, i punti si tolgono sempre. Altrimenti vanno agli altri.</translation>
    </message>
    <message>
      <source>With a partner</source>
      <translation>In coppia</translation>
    </message>
    <message>
      <source>With all cards open, perfect play from your first card scores {points}.</source>
      <translation>A carte scoperte, giocando alla perfezione fin dalla tua prima carta, avresti segnato {points}.</translation>
    </message>
    <message numerus="yes">
      <source>With all cards open, {card} makes {n} points more.</source>
      <extracomment>With all cards open, {card} makes {n} point more.</extracomment>
      <translation>
        <numerusform>A carte scoperte, {card} rende {n} punto in più.</numerusform>
        <numerusform>A carte scoperte, {card} rende {n} punti in più.</numerusform>
      </translation>
    </message>
    <message>
      <source>With the 2 and the ace, lead {best} to draw out the 3. Your ace is then good.</source>
      <translation>Con il ventotto, esci con {best} per stanare il 3. Così l’asso diventa franco.</translation>
    </message>
    <message>
      <source>With the 3 and the 2, lead {best}: it is sure to win, and partner can put the ace on it.</source>
      <translation>Con il venticinque, batti {best}: prende di sicuro, e il compagno può metterci l’asso.</translation>
    </message>
    <message>
      <source>With the 3 and the ace of {suit}, let another player lead them: you may catch the 2. Lead {best}.</source>
      <translation>Con il ventinove a {suit}, lascia aprire il palo a un altro: puoi catturare il 2. Esci con {best}.</translation>
    </message>
    <message>
      <source>With the 3 and the ace of {suit}, wait for the 2 before you spend either. Lead {best}.</source>
      <translation>Con il ventinove a {suit}, aspetta il 2 prima di spendere il 3 o l’asso. Esci con {best}.</translation>
    </message>
    <message>
      <source>With the 3 and the ace, lead {best} to draw out the 2. Both your honours are then good.</source>
      <translation>Con il ventinove, esci con {best} per stanare il 2. Così 3 e asso diventano franchi.</translation>
    </message>
    <message>
      <source>With the mouse</source>
      <translation>Con il mouse</translation>
    </message>
    <message>
      <source>With the sola</source>
      <translation>Con la sola</translation>
    </message>
    <message>
      <source>With two players, each has ten cards and the other twenty lie face down as the stock. The cards and their values are as usual, but there is no partner to signal to.</source>
      <translation>In due si hanno dieci carte a testa, e le altre venti restano coperte nel tallone. Carte e valori sono i soliti, ma non c’è un compagno a cui fare segnali.</translation>
    </message>
    <message>
      <source>With your cards, every regular made {points}.</source>
      <translation>Con le tue carte, tutti i soci hanno fatto {points}.</translation>
    </message>
    <message>
      <source>With your cards, the regulars made {least} to {most}.</source>
      <translation>Con le tue carte, i soci hanno fatto da {least} a {most}.</translation>
    </message>
    <message>
      <source>With your {suit} and your honours, this hand should make {best}. {other} undersells it.</source>
      <translation>Con il palo di {suit} e i tuoi pezzi dovresti vincere {best}. {other} è troppo poco.</translation>
    </message>
    <message>
      <source>With {best} the sola is made {after_best}; with {other}, {after_other}.</source>
      <translation>Con {best} la sola riesce {after_best}; con {other}, {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you take {thing} {after_best}; with {other}, {after_other}.</source>
      <translation>Con {best} prendi {thing} {after_best}; con {other}, {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you win the deal {after_best}; with {other}, {after_other}.</source>
      <translation>Con {best} vinci la smazzata {after_best}; con {other}, {after_other}.</translation>
    </message>
    <message>
      <source>With {best} you win the match {after_best}; with {other}, {after_other}.</source>
      <translation>Con {best} vinci la partita {after_best}; con {other}, {after_other}.</translation>
    </message>
    <message>
      <source>With {best} your side takes {thing} {after_best}; with {other}, {after_other}.</source>
      <translation>Con {best} la tua coppia prende {thing} {after_best}; con {other}, {after_other}.</translation>
    </message>
    <message>
      <source>With {partner}, against {opponents}</source>
      <translation>Con {partner}, contro {opponents}</translation>
    </message>
    <message>
      <source>Without signals</source>
      <translation>Senza segnali</translation>
    </message>
    <message>
      <source>Without their ace, 2 or 3, lead batons to force out the ace. With the 2 or 3, discard them while the ace is still out.</source>
      <translation>Se non ne hai l’asso, il 2 o il 3, esci a bastoni per stanare l’asso. Se hai il 2 o il 3, scartali finché l’asso è in giro.</translation>
    </message>
    <message>
      <source>Won</source>
      <comment>a match</comment>
      <translation>Vinta</translation>
    </message>
    <message>
      <source>Won</source>
      <comment>share of matches</comment>
      <translation>Vinte</translation>
    </message>
    <message>
      <source>Words for the signals</source>
      <translation>Nomi dei segnali</translation>
    </message>
    <message>
      <source>Work on the long suit first, and keep your high cards while you do.</source>
      <translation>Lavora prima il palo lungo, e intanto tieni le carte alte.</translation>
    </message>
    <message>
      <source>Work on your long {suit}: {best} draws out a higher card, and you keep {card} in control.</source>
      <translation>Lavora il tuo palo lungo di {suit}: {best} fa uscire una carta più alta, e con {card} tieni il controllo.</translation>
    </message>
    <message>
      <source>Work on your {suit}: lead {best} to drive out the higher cards, and the rest can become good.</source>
      <translation>Lavora {suit:art}: esci con {best} per far cadere le carte più alte, e puoi affrancare il resto.</translation>
    </message>
    <message>
      <source>Working</source>
      <translation>In corso</translation>
    </message>
    <message>
      <source>Working out your rating…</source>
      <translation>Sto calcolando la tua valutazione…</translation>
    </message>
    <message>
      <source>Works out where the cards lie, and seldom lets up.</source>
      <translation>Capisce dove stanno le carte, e di rado abbassa la guardia.</translation>
    </message>
    <message>
      <source>Worse</source>
      <comment>a card</comment>
      <translation>Peggiore</translation>
    </message>
    <message>
      <source>Worth 1. Call any card that you lack, and its holder hands it over. Show the monte and take it. Give that player any card in return, face up, and discard four. If the card called was in the monte, you give nothing and may not call again.</source>
      <translation>Vale 1. Chiami una carta qualsiasi che ti manca, e chi ce l’ha te la cede. Mostri il monte e lo prendi. Dai in cambio a quel giocatore una carta qualsiasi, scoperta, e ne scarti quattro. Se la carta chiamata era nel monte, non dai nulla e non puoi chiamare di nuovo.</translation>
    </message>
    <message>
      <source>Worth 2. Show the monte, take it and discard four.</source>
      <translation>Vale 2. Mostri il monte, lo prendi e scarti quattro carte.</translation>
    </message>
    <message>
      <source>Worth 4. Nobody sees the monte, and you lead.</source>
      <translation>Vale 4. Nessuno vede il monte, ed esci tu.</translation>
    </message>
    <message>
      <source>Would rather talk than count, and mostly does.</source>
      <translation>Preferisce chiacchierare che contare, e si vede.</translation>
    </message>
    <message>
      <source>Wrong</source>
      <comment>a count</comment>
      <translation>Sbagliate</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Sì</translation>
    </message>
    <message>
      <source>Yes, teach me</source>
      <translation>Sì, insegnami</translation>
    </message>
    <message>
      <source>Yes…</source>
      <translation>Sì…</translation>
    </message>
    <message>
      <source>You</source>
      <translation>Tu</translation>
    </message>
    <message>
      <source>You</source>
      <comment>a page</comment>
      <translation>Tu</translation>
    </message>
    <message>
      <source>You and a partner try to take the fewest points.</source>
      <translation>Tu e un compagno cercate di fare meno punti possibile.</translation>
    </message>
    <message>
      <source>You and your partner take tricks against two opponents. There are no trumps: the 3 is the strongest card, and aces count most. A word as you lead tells your partner what you hold.</source>
      <translation>Tu e il tuo compagno contendete le prese a due avversari. Non c’è briscola: il 3 è la carta più forte, e gli assi valgono di più. Una parola quando esci dice al compagno che cos’hai.</translation>
    </message>
    <message>
      <source>You and {partner} win the deal</source>
      <translation>Tu e {partner} vincete la smazzata</translation>
    </message>
    <message>
      <source>You and {partner} win the match</source>
      <translation>Tu e {partner} vincete la partita</translation>
    </message>
    <message>
      <source>You are ahead of all ten regulars.</source>
      <translation>Sei davanti a tutti e dieci i soci.</translation>
    </message>
    <message>
      <source>You are ahead of none of the regulars.</source>
      <translation>Non sei davanti a nessuno dei soci.</translation>
    </message>
    <message>
      <source>You are ahead of {count} of the ten regulars.</source>
      <translation>Sei davanti a {count} dei dieci soci.</translation>
    </message>
    <message>
      <source>You are last, and either of your coins takes the trick.</source>
      <translation>Giochi per ultimo, e prendi con tutti e due i tuoi denari.</translation>
    </message>
    <message>
      <source>You are last, and only the ace and the 2 of cups are still out. So is the ace of batons.</source>
      <translation>Giochi per ultimo, e a coppe girano solo l’asso e il 2. Gira anche l’asso di bastoni.</translation>
    </message>
    <message>
      <source>You are last, and the opponents’ 7 is winning.</source>
      <translation>Giochi per ultimo, e per ora prende il 7 degli avversari.</translation>
    </message>
    <message>
      <source>You are not in the lead, so the match should last. Choose {best}.</source>
      <translation>Non sei in testa, quindi ti conviene che la partita duri. Scegli {best}.</translation>
    </message>
    <message>
      <source>You are on lead, and the 4 of batons is a sure exit. Cups have not been played yet, so everybody can probably follow.</source>
      <translation>Sei di mano, e il 4 di bastoni è un’uscita sicura. A coppe non si è ancora giocato, quindi probabilmente rispondono tutti.</translation>
    </message>
    <message>
      <source>You are on lead, and want to lose it. See what is still out in each suit.</source>
      <translation>Sei di mano, e vuoi cederla. Guarda che cosa gira ancora in ogni palo.</translation>
    </message>
    <message>
      <source>You are on lead, with high cups and swords that will win tricks later. The ace of batons is out.</source>
      <translation>Sei di mano, con coppe e spade alte che più avanti prenderanno. L’asso di bastoni è in giro.</translation>
    </message>
    <message>
      <source>You are on lead, with six coins and one sure winner.</source>
      <translation>Sei di mano, con sei denari e una sola presa sicura.</translation>
    </message>
    <message>
      <source>You are on lead. Only the 3 stands between you and a run of cups.</source>
      <translation>Sei di mano. Solo il 3 ti impedisce di tirare tutte le coppe.</translation>
    </message>
    <message>
      <source>You are out of cups, and want coins led: you have the 3 and the 2. On your partner’s tricks, you ask by throwing a low card and then a higher one.</source>
      <translation>Non hai più coppe e vuoi l’uscita a denari: hai il 3 e il 2. Sulle prese del compagno si chiama scartando prima una carta bassa e poi una più alta.</translation>
    </message>
    <message>
      <source>You are with {name}, against {names}.</source>
      <translation>Giochi con {name}, contro {names}.</translation>
    </message>
    <message>
      <source>You ask for new cards.</source>
      <translation>Mandi a monte.</translation>
    </message>
    <message>
      <source>You began with five coins, and two rounds have gone. What is left?</source>
      <translation>Avevi cinque denari, e si sono fatti due giri. Che cosa resta?</translation>
    </message>
    <message>
      <source>You began with six coins. How many are still out, and how high are they?</source>
      <translation>Avevi sei denari. Quanti ne girano ancora, e quanto sono alti?</translation>
    </message>
    <message numerus="yes">
      <source>You bid “{bid}”, for {n} points from each.</source>
      <extracomment>You bid “{bid}”, for {n} point from each.</extracomment>
      <translation>
        <numerusform>Dichiari «{bid}», per {n} punto da ciascuno.</numerusform>
        <numerusform>Dichiari «{bid}», per {n} punti da ciascuno.</numerusform>
      </translation>
    </message>
    <message>
      <source>You call {card}.</source>
      <translation>Chiami {card}.</translation>
    </message>
    <message>
      <source>You can discard again. But first look at which batons are still out.</source>
      <translation>Puoi scaricare di nuovo. Ma prima guarda quali bastoni girano ancora.</translation>
    </message>
    <message>
      <source>You can play on. To report the fault, send the match record and this log:</source>
      <translation>Puoi continuare a giocare. Per segnalare il problema, invia la registrazione della partita e questo rapporto:</translation>
    </message>
    <message>
      <source>You can see that the ace is not in this trick. One point is a small price for being rid of the 3.</source>
      <translation>Vedi che in questa presa l’asso non c’è. Un punto è poco, per liberarti del 3.</translation>
    </message>
    <message>
      <source>You can win only one of the two tricks. Which is worth more?</source>
      <translation>Puoi fare solo una delle due prese. Quale vale di più?</translation>
    </message>
    <message>
      <source>You can win this trick and still keep your best sword.</source>
      <translation>Puoi prendere e tenerti lo stesso la carta migliore di spade.</translation>
    </message>
    <message>
      <source>You cannot have played {card}: {cause}.</source>
      <translation>Non puoi aver giocato {card}: {cause}.</translation>
    </message>
    <message>
      <source>You cannot win this trick, so make it cheap.</source>
      <translation>Questa presa non puoi farla: che valga poco.</translation>
    </message>
    <message>
      <source>You caught an ace as well! These cards are worth 1⅔, and the last trick adds 1. Time to count.</source>
      <translation>Hai preso anche un asso! Queste carte valgono 1⅔, e l’ultima presa vale un altro punto. È ora di contare.</translation>
    </message>
    <message>
      <source>You chose {choice}. Can you find something better? Try it on the table.</source>
      <translation>Hai scelto {choice}. Sai trovare di meglio? Prova sul tavolo.</translation>
    </message>
    <message>
      <source>You chose {words}.</source>
      <translation>Hai scelto {words}.</translation>
    </message>
    <message>
      <source>You could duck with the 4, but your king would then be the best cup. Only the 6 is still out. So you win cheaply now, and lead the 4 into it.</source>
      <translation>Potresti andare sotto col 4, ma poi il tuo re comanderebbe a coppe. In giro c’è solo il 6. Allora prendi adesso, che costa poco, ed esci col 4.</translation>
    </message>
    <message>
      <source>You could take this king with the 3 of swords. But the ace is still out, and would then have only the 2 to fear. So the 7 goes.</source>
      <translation>Potresti prendere questo re col 3 di spade. Ma l’asso è ancora in giro, e dopo temerebbe solo il 2. Quindi va il 7.</translation>
    </message>
    <message numerus="yes">
      <source>You declare {accuso}, for {n} points.</source>
      <extracomment>You declare {accuso}, for {n} point.</extracomment>
      <translation>
        <numerusform>Accusi {accuso} e segni {n} punto.</numerusform>
        <numerusform>Accusi {accuso} e segni {n} punti.</numerusform>
      </translation>
    </message>
    <message>
      <source>You did better than {name}.</source>
      <translation>Hai fatto meglio di {name}.</translation>
    </message>
    <message>
      <source>You did just as well as {name}.</source>
      <translation>Hai fatto come {name}.</translation>
    </message>
    <message>
      <source>You discard {card}.</source>
      <translation>Scarti {card}.</translation>
    </message>
    <message>
      <source>You draw {card}.</source>
      <translation>Peschi {card}.</translation>
    </message>
    <message>
      <source>You get these right</source>
      <translation>Queste ti riescono</translation>
    </message>
    <message>
      <source>You give up a third, and keep the only card that can catch a whole point.</source>
      <translation>Lasci un terzo, e tieni l’unica carta che può mangiare un punto intero.</translation>
    </message>
    <message>
      <source>You had no choice to make.</source>
      <translation>Non hai avuto scelte da fare.</translation>
    </message>
    <message>
      <source>You had the highest total, and now you have the lowest. Next, see a sola from the other side, in a new deal.</source>
      <translation>Avevi il totale più alto, e ora hai il più basso. Adesso guarda la sola dall’altra parte, in una nuova smazzata.</translation>
    </message>
    <message>
      <source>You hand {card} to {taker}.</source>
      <translation>Cedi {card} a {taker}.</translation>
    </message>
    <message>
      <source>You have a weaker one. The weakest card of every suit is the 4.</source>
      <translation>Ne hai una più debole. In ogni palo la più debole è il 4.</translation>
    </message>
    <message>
      <source>You have done them all</source>
      <translation>Le hai fatte tutte</translation>
    </message>
    <message>
      <source>You have drawn the 3 of swords, and you know who has the ace: keep the 3 for it. Your opponent has drawn the 2 of cups, so one of your own aces is in danger.</source>
      <translation>Hai pescato il 3 di spade, e sai chi ha l’asso: tienilo per lui. L’avversario ha pescato il 2 di coppe, quindi uno dei tuoi assi è in pericolo.</translation>
    </message>
    <message>
      <source>You have finished every lesson</source>
      <translation>Hai finito tutte le lezioni</translation>
    </message>
    <message>
      <source>You have five coins with the 2, and would like to find the 3. Busso, “I knock”, asks your partner to play their best card of the suit and then lead it back. Always knock when you open four or more cards with the 3 or the 2: silence would deny them.</source>
      <translation>Hai il 2 quinto a denari, cioè cinque carte col 2, e cerchi il 3. «Busso» chiede al compagno di giocare la sua carta migliore del palo e poi di tornarci. Bussa sempre quando apri un palo di almeno quattro carte col 3 o col 2: se taci, penserà che non li hai.</translation>
    </message>
    <message>
      <source>You have little in that suit. Look at your cups: only their 3 can beat your 2.</source>
      <translation>In quel palo hai poco. Guarda le tue coppe: solo il 3 può battere il tuo 2.</translation>
    </message>
    <message>
      <source>You have no cups, and three aces to choose from.</source>
      <translation>Non hai coppe, e hai tre assi tra cui scegliere.</translation>
    </message>
    <message>
      <source>You have no cups, and two blanks that you could throw. Look at what is still out in each suit.</source>
      <translation>Non hai coppe, e hai due scartine da poter buttare. Guarda che cosa gira ancora in ogni palo.</translation>
    </message>
    <message>
      <source>You have no swords left. Whenever they are led from now on, the ace of batons can go.</source>
      <translation>Sei piombo a spade. D’ora in poi, appena le giocano, l’asso di bastoni se ne va.</translation>
    </message>
    <message>
      <source>You have no swords, and an opponent’s ace is winning. Think ahead: the last trick of a deal earns one extra point.</source>
      <translation>Non hai spade, e sta prendendo l’asso di un avversario. Pensa al dopo: l’ultima presa della smazzata vale un punto in più.</translation>
    </message>
    <message>
      <source>You have no swords, and must discard. The 3 of cups has been played, but the 2 has not.</source>
      <translation>Non hai spade e devi scartare. Il 3 di coppe è uscito, il 2 no.</translation>
    </message>
    <message>
      <source>You have no swords, and the 6 of batons looks idle. But the 3 and the 2 of batons are both out, so your ace needs the knight and the 6. The 7 of cups is easier to spare.</source>
      <translation>Non hai spade, e il 6 di bastoni sembra di troppo. Ma il 3 e il 2 di bastoni sono ancora in giro, e all’asso servono il cavallo e il 6. Del 7 di coppe puoi fare a meno.</translation>
    </message>
    <message>
      <source>You have no swords, so you may throw anything. The ace of batons is out.</source>
      <translation>Non hai spade, quindi puoi scaricare quello che vuoi. L’asso di bastoni è in giro.</translation>
    </message>
    <message>
      <source>You have no {suit}: play any card</source>
      <translation>Non hai {suit}: gioca ciò che vuoi</translation>
    </message>
    <message>
      <source>You have nothing sure to lead. But your partner’s first discard was a baton, so you leave batons alone and try coins.</source>
      <translation>Non hai un’uscita sicura. Ma il primo scarto del compagno è stato a bastoni, quindi lasci stare i bastoni e provi denari.</translation>
    </message>
    <message>
      <source>You have run out of batons. Your partner threw two cards on them.</source>
      <translation>Hai finito i bastoni. Il compagno ci ha scartato sopra due carte.</translation>
    </message>
    <message numerus="yes">
      <source>You have solved {n} puzzles.</source>
      <extracomment>You have solved {n} puzzle.</extracomment>
      <translation>
        <numerusform>Hai risolto {n} problema.</numerusform>
        <numerusform>Hai risolto {n} problemi.</numerusform>
      </translation>
    </message>
    <message>
      <source>You have something far worse. One of your cards is worth 11 points.</source>
      <translation>Hai di molto peggio. Una delle tue carte vale 11 punti.</translation>
    </message>
    <message>
      <source>You have taken every point so far, the ace of batons included. Only two coins are still out.</source>
      <translation>Finora hai fatto tutti i punti, asso di bastoni compreso. Girano solo due denari.</translation>
    </message>
    <message>
      <source>You have the ace of that suit, but not its 2 and 3. Look at your cups.</source>
      <translation>Di quel palo hai l’asso, ma non il 2 e il 3. Guarda le coppe.</translation>
    </message>
    <message>
      <source>You have won all seven tricks so far, and need the last three. Take care: somebody still holds the 2 of batons.</source>
      <translation>Finora hai fatto tutte e sette le prese, e ti servono le ultime tre. Attenzione: qualcuno ha ancora il 2 di bastoni.</translation>
    </message>
    <message>
      <source>You hold sixteen cards, so four must go face down as the new monte. It belongs to whoever takes the last trick, so points in it are not yet lost.</source>
      <translation>Hai sedici carte, quindi quattro vanno coperte a formare il nuovo monte. Spetta a chi fa l’ultima presa, perciò i punti che ci metti non sono ancora persi.</translation>
    </message>
    <message>
      <source>You hold that card, and nobody else knows it.</source>
      <translation>Quella carta ce l’hai tu, e nessun altro lo sa.</translation>
    </message>
    <message>
      <source>You hold the ace of batons, and need somewhere to throw it. You have just one coin, so you lead it while everybody can still follow.</source>
      <translation>Hai l’asso di bastoni, e ti serve un posto dove scaricarlo. Di denari hai una carta sola: la giochi subito, finché rispondono tutti.</translation>
    </message>
    <message>
      <source>You keep your hand.</source>
      <translation>Tieni le tue carte.</translation>
    </message>
    <message>
      <source>You know this one now, so it will not come back.</source>
      <translation>Ormai lo sai risolvere, quindi non tornerà più.</translation>
    </message>
    <message numerus="yes">
      <source>You lead by {n} games to {fewer}.</source>
      <extracomment>You lead by {n} game to {fewer}.</extracomment>
      <translation>
        <numerusform>Sei avanti per {n} partita a {fewer}.</numerusform>
        <numerusform>Sei avanti per {n} partite a {fewer}.</numerusform>
      </translation>
    </message>
    <message>
      <source>You lead. Begin with your longest suit: four coins, with the 2. That is a suit to knock in.</source>
      <translation>Sei di mano. Comincia dal palo più lungo: quattro denari, col 2. È un palo da bussare.</translation>
    </message>
    <message>
      <source>You led {card} and said nothing.</source>
      <translation>Hai giocato {card} senza dire nulla.</translation>
    </message>
    <message>
      <source>You led {card} and said “{signal}”.</source>
      <translation>Hai giocato {card} e hai detto «{signal}».</translation>
    </message>
    <message>
      <source>You lose the trick, but you have uncovered the ace of coins. It waits on the packet until your next turn.</source>
      <translation>Perdi la presa, ma hai scoperto l’asso di denari. Resta sul mazzetto fino al tuo prossimo turno.</translation>
    </message>
    <message>
      <source>You lost your “{bid}”.</source>
      <translation>Hai perso il tuo «{bid}».</translation>
    </message>
    <message>
      <source>You made your “{bid}”.</source>
      <translation>Hai vinto il tuo «{bid}».</translation>
    </message>
    <message>
      <source>You may lead any card you like. You hold two swords: which is the stronger?</source>
      <translation>Puoi uscire con la carta che vuoi. Hai due carte di spade: qual è la più forte?</translation>
    </message>
    <message>
      <source>You may play from your hand or from the top of a packet. Playing a top frees the card beneath it.</source>
      <translation>Puoi giocare dalla mano o dalla cima di un mazzetto. Giocando la carta in cima liberi quella sotto.</translation>
    </message>
    <message>
      <source>You must beat {name} to stay in the tournament.</source>
      <translation>Devi battere {name} per restare nel torneo.</translation>
    </message>
    <message>
      <source>You must discard. All your batons are good, for nobody else has any.</source>
      <translation>Devi scartare. I tuoi bastoni sono tutti franchi, perché nessun altro ne ha.</translation>
    </message>
    <message>
      <source>You must follow suit throughout, even while there is a stock. There are twenty tricks, and no signals.</source>
      <translation>Devi sempre rispondere al palo, anche quando c’è ancora il tallone. Le prese sono venti, e non ci sono segnali.</translation>
    </message>
    <message>
      <source>You must follow suit, but you never have to win. Your partner’s ace is the best coin so far, and you play last.</source>
      <translation>Devi rispondere al palo, ma non c’è obbligo di prendere. Finora a denari prende l’asso del compagno, e l’ultima carta è la tua.</translation>
    </message>
    <message>
      <source>You must follow suit: play {suit}</source>
      <translation>Devi rispondere al palo: gioca {suit}</translation>
    </message>
    <message>
      <source>You must lose one cup sooner or later. How will you get the lead back afterwards?</source>
      <translation>Una presa a coppe devi cederla, prima o poi. E dopo come rientri?</translation>
    </message>
    <message>
      <source>You must take this trick anyway, so spend {best} on it. Keep {other} to lose one later.</source>
      <translation>Devi prendere comunque: liberati {best:di}. Tieni {other} per lasciare una presa più tardi.</translation>
    </message>
    <message>
      <source>You open again, and this time your long suit has no honour.</source>
      <translation>Esci di nuovo, ma stavolta il tuo palo lungo non ha pezzi.</translation>
    </message>
    <message>
      <source>You open the deal, and you hold the ace of batons.</source>
      <translation>Tocca a te la prima uscita, e hai l’asso di bastoni.</translation>
    </message>
    <message>
      <source>You open the deal.</source>
      <translation>Tocca a te la prima uscita.</translation>
    </message>
    <message>
      <source>You open with six swords, headed by the 3 and the 2.</source>
      <translation>Esci con sei spade e il venticinque: il 3 e il 2.</translation>
    </message>
    <message>
      <source>You pass.</source>
      <translation>Passi.</translation>
    </message>
    <message>
      <source>You pay for a cheap trick, and keep the 5 as a sure exit. The 3 would have won the next round, when others can discard.</source>
      <translation>Paghi una presa da poco, e tieni il 5 come uscita sicura. Il 3 avrebbe preso il giro dopo, quando gli altri possono scaricare.</translation>
    </message>
    <message>
      <source>You pay one point instead of 21, and every point that your rival has taken now counts.</source>
      <translation>Paghi un punto invece di 21, e tutti i punti del tuo rivale ora contano.</translation>
    </message>
    <message>
      <source>You pay one point, and can see that it is only one. A bare 2 could win a later round, with the ace of batons thrown on it.</source>
      <translation>Paghi un punto, e vedi che è uno solo. Il 2 secco poteva prendere più avanti, con l’asso di bastoni scaricato sopra.</translation>
    </message>
    <message>
      <source>You pick packet {number}.</source>
      <translation>Scegli il mazzetto {number}.</translation>
    </message>
    <message>
      <source>You play last and the trick is cheap. Spend {best} on it, and keep {other} to duck later.</source>
      <translation>Giochi per ultimo e la presa costa poco. Liberati {best:di}, e tieni {other} per andare sotto dopo.</translation>
    </message>
    <message>
      <source>You play last, and each of your coins beats the 6. When you must win anyway, use the card that would give you most trouble later.</source>
      <translation>L’ultima carta è la tua, e a denari hai solo carte che battono il 6. Se devi prendere comunque, usa quella che poi ti darebbe più guai.</translation>
    </message>
    <message>
      <source>You play last, so spend {best} safely. Keep {other}, which can stay under the ace.</source>
      <translation>Giochi per ultimo, quindi liberati {best:di} senza rischio. Tieni {other}, che può restare sotto l’asso.</translation>
    </message>
    <message>
      <source>You play last, so the ace cannot fall on {best} now. Spend it: kept, it may capture the ace.</source>
      <translation>Giochi per ultimo, quindi ora l’asso non può cadere sotto {best}. Liberatene: dopo potrebbe prenderlo.</translation>
    </message>
    <message>
      <source>You play last, so {best} is safe now. Bring it home: kept, it may be lost.</source>
      <translation>Giochi per ultimo, quindi ora {best} è al sicuro. Portalo a casa: se lo tieni, rischi di perderlo.</translation>
    </message>
    <message>
      <source>You play {card} and say “{signal}”.</source>
      <translation>Giochi {card} e dici «{signal}».</translation>
    </message>
    <message>
      <source>You play {card}.</source>
      <translation>Giochi {card}.</translation>
    </message>
    <message>
      <source>You played {card}.</source>
      <translation>Hai giocato {card}.</translation>
    </message>
    <message>
      <source>You pluck {card}.</source>
      <translation>Spizzichi {card}.</translation>
    </message>
    <message>
      <source>You say “{words}”.</source>
      <translation>Dici «{words}».</translation>
    </message>
    <message>
      <source>You score for the cards in the tricks that your side takes. An ace is worth one point. Each 3, 2 and court card is worth a third of a point.</source>
      <translation>I punti si contano sulle carte prese dalla tua coppia. L’asso vale un punto. I 3, i 2 e le figure valgono un terzo di punto l’uno.</translation>
    </message>
    <message numerus="yes">
      <source>You score {n} points</source>
      <extracomment>You score {n} point</extracomment>
      <translation>
        <numerusform>Accusi {n} punto</numerusform>
        <numerusform>Accusi {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>You scored {points}.</source>
      <translation>Hai segnato {points}.</translation>
    </message>
    <message>
      <source>You share the win with {names}</source>
      <translation>Vinci a pari merito con {names}</translation>
    </message>
    <message>
      <source>You sit on the dealer’s right, so you lead. Begin with your longest suit, and draw the opponents’ cups until your low ones win too.</source>
      <translation>Stai alla destra del mazziere, quindi esci tu. Comincia dal palo più lungo, e fai cadere le coppe degli avversari finché prendono anche le tue basse.</translation>
    </message>
    <message>
      <source>You take the trick.</source>
      <translation>Prendi tu.</translation>
    </message>
    <message>
      <source>You took every point. Choose how it is scored.</source>
      <translation>Hai fatto tutti i punti. Scegli come segnarli.</translation>
    </message>
    <message>
      <source>You took the fewest points</source>
      <translation>Hai preso meno punti di tutti</translation>
    </message>
    <message>
      <source>You took the most points</source>
      <translation>Hai preso più punti di tutti</translation>
    </message>
    <message numerus="yes">
      <source>You trail by {n} games to {fewer}.</source>
      <extracomment>You trail by {n} game to {fewer}.</extracomment>
      <translation>
        <numerusform>Sei sotto per {n} partita a {fewer}.</numerusform>
        <numerusform>Sei sotto per {n} partite a {fewer}.</numerusform>
      </translation>
    </message>
    <message>
      <source>You turn up {card}.</source>
      <translation>Scopri {card}.</translation>
    </message>
    <message>
      <source>You went wrong here once. Find a better card.</source>
      <translation>Qui una volta hai sbagliato. Trova una carta migliore.</translation>
    </message>
    <message>
      <source>You were dealt less than a point. Keep the hand, or ask for new cards?</source>
      <translation>Hai meno di un punto. Tieni le carte o mandi a monte?</translation>
    </message>
    <message>
      <source>You were dealt less than one point.</source>
      <translation>Avevi in mano meno di un punto.</translation>
    </message>
    <message>
      <source>You were dealt three aces too, for 3 more. One card may serve twice, as your ace of cups does here.</source>
      <translation>Hai anche tre assi: un buon gioco, altri 3 punti. Una carta può servire due volte, come qui il tuo asso di coppe.</translation>
    </message>
    <message>
      <source>You were out of this deal.</source>
      <translation>In questa smazzata eri fuori.</translation>
    </message>
    <message>
      <source>You were with {name}.</source>
      <translation>Eri con {name}.</translation>
    </message>
    <message>
      <source>You will probably take this trick anyway, so spend {best} on it. Keep {other} to lose one later.</source>
      <translation>Probabilmente prendi comunque: liberati {best:di}. Tieni {other} per lasciare una presa più tardi.</translation>
    </message>
    <message>
      <source>You win the deal</source>
      <translation>Vinci la smazzata</translation>
    </message>
    <message>
      <source>You win the deal by 8 points to 3. A match is a few such deals, until one side has 21. You are ready for one! If you are ever unsure of a card, ask for a hint.</source>
      <translation>Vincete la smazzata 8 a 3. Una partita è fatta di qualche smazzata così, finché una coppia arriva a 21. Ora tocca a te! Se una carta ti lascia in dubbio, chiedi un consiglio.</translation>
    </message>
    <message>
      <source>You win the match</source>
      <translation>Hai vinto la partita</translation>
    </message>
    <message>
      <source>Your 2 can take a trick, if it has a small card to give to the 3.</source>
      <translation>Il tuo 2 può fare una presa, se ha una scartina da dare al 3.</translation>
    </message>
    <message>
      <source>Your 2 even beats the ace. Only the 3 of swords could have taken it.</source>
      <translation>Il tuo 2 batte perfino l’asso. Solo il 3 di spade poteva prenderlo.</translation>
    </message>
    <message>
      <source>Your 3 now would take only small cards, and make the rest of their suit good. Kept back, it still stands in the way of their long cups.</source>
      <translation>Il 3 adesso prenderebbe solo carte piccole, e affrancherebbe il loro palo. Tenuto in mano, ferma ancora le loro coppe.</translation>
    </message>
    <message>
      <source>Your ace wins. That was the first half of what your partner asked for.</source>
      <translation>Il tuo asso prende. Ma il compagno ti chiedeva due cose, e questa era solo la prima.</translation>
    </message>
    <message>
      <source>Your batons are the king and the 7, and neither can take the ace. Leading one is safe, and strips a guard from whoever holds it.</source>
      <translation>I tuoi bastoni sono il re e il 7, e nessuno dei due può prendere l’asso. Giocarli è sicuro, e toglie una guardia a chi ce l’ha.</translation>
    </message>
    <message>
      <source>Your batons cannot take the ace. The sooner it is forced out, the less your high cards have to fear.</source>
      <translation>I tuoi bastoni non possono prendere l’asso. Prima lo stani, meno hanno da temere le tue carte alte.</translation>
    </message>
    <message>
      <source>Your batons win only if you lead them. How will you get the lead?</source>
      <translation>I bastoni prendono solo se li giochi tu. Come ci arrivi, di mano?</translation>
    </message>
    <message>
      <source>Your card, which the coach questions</source>
      <translation>La tua carta, che non convince il maestro</translation>
    </message>
    <message>
      <source>Your cards can take every point. Go for the sola with {best}: {other} may let it slip.</source>
      <translation>Le tue carte possono fare tutti i punti. Tenta la sola con {best}: con {other} può sfuggirti.</translation>
    </message>
    <message>
      <source>Your coin is a sure winner: play it first.</source>
      <translation>La tua carta di denari è franca: giocala per prima.</translation>
    </message>
    <message>
      <source>Your cups</source>
      <translation>Le tue coppe</translation>
    </message>
    <message>
      <source>Your deals</source>
      <translation>Le tue smazzate</translation>
    </message>
    <message>
      <source>Your deck can no longer be found, so the Neapolitan deck is in use.</source>
      <translation>Il tuo mazzo non si trova più, quindi si usano le napoletane.</translation>
    </message>
    <message>
      <source>Your first discard rejects its suit. Two blanks of one suit ask for it if they go low then high on your partner’s tricks, or high then low on the opponents’. The other order rejects it.</source>
      <translation>Il primo scarto dice che quel palo non lo vuoi. Due scartine dello stesso palo invece lo chiamano: prima la bassa e poi l’alta sulle prese del compagno, prima l’alta e poi la bassa su quelle degli avversari. L’ordine opposto è un rifiuto.</translation>
    </message>
    <message>
      <source>Your first discard rejects its suit. Which suit do you not want?</source>
      <translation>Il primo scarto rifiuta il suo palo. Quale palo non vuoi?</translation>
    </message>
    <message>
      <source>Your first discard tells partner not to lead that suit. You want {suit} led, so throw {best}.</source>
      <translation>Il primo scarto è di rifiuto. Tu vuoi che il compagno esca a {suit}, quindi scarta {best}.</translation>
    </message>
    <message>
      <source>Your first result for this day stands.</source>
      <translation>Per questo giorno vale il tuo primo risultato.</translation>
    </message>
    <message>
      <source>Your first result in this round stands.</source>
      <translation>In questo turno vale il tuo primo risultato.</translation>
    </message>
    <message>
      <source>Your friend</source>
      <translation>Il tuo amico</translation>
    </message>
    <message>
      <source>Your friend pastes the line into Tressette.</source>
      <translation>Il tuo amico incolla la riga in Tressette.</translation>
    </message>
    <message>
      <source>Your friend plays your cards against the same players, and then sees your result.</source>
      <translation>Il tuo amico gioca le tue carte contro gli stessi giocatori, e poi vede il tuo risultato.</translation>
    </message>
    <message>
      <source>Your hand</source>
      <translation>La tua mano</translation>
    </message>
    <message>
      <source>Your high cards have a chance of taking every point. Try for the sola with {best}, not {other}.</source>
      <translation>Le tue carte alte hanno una possibilità di fare tutti i punti. Tenta la sola con {best}, non con {other}.</translation>
    </message>
    <message>
      <source>Your honour cannot lose. Your partner can put the ace on it, and an opponent’s ace will soon run out of guards.</source>
      <translation>Il tuo pezzo non può perdere. Il compagno può caricarci l’asso, e quello di un avversario resta presto senza guardie.</translation>
    </message>
    <message>
      <source>Your key moments</source>
      <translation>I tuoi momenti chiave</translation>
    </message>
    <message>
      <source>Your king takes it. So it goes on for twenty tricks. Keep an eye on your opponent’s tops, which count for following suit too.</source>
      <translation>Prende il tuo re. Si va avanti così per venti prese. Tieni d’occhio le carte scoperte dell’avversario: anche quelle contano per rispondere al palo.</translation>
    </message>
    <message>
      <source>Your knave beats the 7, so the sola is stopped whoever takes this trick. Ducking would have left that to chance.</source>
      <translation>Il tuo fante supera il 7, quindi la sola è fermata chiunque prenda. Andare sotto voleva dire affidarsi al caso.</translation>
    </message>
    <message>
      <source>Your last match could not be read ({cause}). Look for it later under File &gt; Unfinished Matches.</source>
      <translation>Non è stato possibile leggere la tua ultima partita ({cause}). Cercala più tardi in File &gt; Partite in sospeso.</translation>
    </message>
    <message>
      <source>Your last tournament is over. {result}</source>
      <translation>Il tuo ultimo torneo è finito. {result}</translation>
    </message>
    <message>
      <source>Your lead</source>
      <translation>Sei di mano</translation>
    </message>
    <message>
      <source>Your lead: play any card, with or without a signal</source>
      <translation>Sei di mano: gioca una carta, con o senza segnale</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Il tuo nome</translation>
    </message>
    <message>
      <source>Your napoletana of cups scores 3 points, even though you have played one of its cards.</source>
      <translation>La tua napoletana a coppe vale 3 punti, anche se ne hai già giocato una carta.</translation>
    </message>
    <message>
      <source>Your next rival is {name}.</source>
      <translation>Nel prossimo turno sfidi {name}.</translation>
    </message>
    <message>
      <source>Your opponent drew the ace of swords, and you the ace of coins. It completes a napoletana! A card that you draw scores every accuso that it completes.</source>
      <translation>L’avversario ha pescato l’asso di spade, e tu quello di denari. Fa napoletana! Una carta pescata vale ogni accusa che completa.</translation>
    </message>
    <message>
      <source>Your opponent wins two blanks. Now each of you draws a card, the winner first. Watch closely: both cards are shown.</source>
      <translation>L’avversario prende due scartine. Ora pescate una carta a testa, prima chi ha preso. Guarda bene: si mostrano tutte e due.</translation>
    </message>
    <message>
      <source>Your own</source>
      <translation>Personalizzato</translation>
    </message>
    <message>
      <source>Your partner answers with the 3 and takes the trick. Now watch the suit come back.</source>
      <translation>Il compagno risponde col 3 e prende. Ora guarda: tornerà a denari.</translation>
    </message>
    <message>
      <source>Your partner gives the best coin, as you asked, and will now lead the suit back.</source>
      <translation>Il compagno dà il denaro migliore, come hai chiesto, e ora torna al palo.</translation>
    </message>
    <message>
      <source>Your partner has played the 3 of cups, and nothing beats that. Whatever you add to this trick is safe.</source>
      <translation>Il compagno ha giocato il 3 di coppe, e niente lo batte. Tutto ciò che metti in questa presa è al sicuro.</translation>
    </message>
    <message>
      <source>Your partner has thrown two swords, and may be strong in cups. Keep your ace until it is safe, and your 3 of batons to catch an ace of theirs.</source>
      <translation>Il compagno ha buttato due spade, e può essere forte a coppe. Tieni l’asso finché non è al sicuro, e il 3 di bastoni per mangiare un asso loro.</translation>
    </message>
    <message>
      <source>Your partner has understood, and leads coins. On the opponents’ tricks you would ask high, then low.</source>
      <translation>Il compagno ha capito, ed esce a denari. Sulle prese degli avversari si chiama al contrario: prima la carta alta, poi la bassa.</translation>
    </message>
    <message>
      <source>Your partner is running coins, and you make your first discard. You would like batons to be led next.</source>
      <translation>Il compagno tira i denari, e tu fai il primo scarto. Vorresti che poi uscisse a bastoni.</translation>
    </message>
    <message>
      <source>Your partner is {name}.</source>
      <translation>Giochi in coppia con {name}.</translation>
    </message>
    <message>
      <source>Your partner knocked in batons, and you won the trick with the 2.</source>
      <translation>Il compagno ha bussato a bastoni, e hai preso col 2.</translation>
    </message>
    <message>
      <source>Your partner knocked in cups, and is waiting for one.</source>
      <translation>Il compagno ha bussato a coppe, e aspetta il ritorno.</translation>
    </message>
    <message>
      <source>Your partner knocks in batons. You answer with your best, the 3, and then lead a baton straight back.</source>
      <translation>Il compagno bussa a bastoni. Rispondi con la migliore, il 3, e torni subito a bastoni.</translation>
    </message>
    <message>
      <source>Your partner knocks in cups, and the next player has none.</source>
      <translation>Il compagno bussa a coppe, e chi gioca dopo è piombo.</translation>
    </message>
    <message>
      <source>Your partner knocks with the 3 of swords, and so has a long suit. You have just two swords.</source>
      <translation>Il compagno bussa col 3 di spade, quindi ha un palo lungo. Tu hai due spade sole.</translation>
    </message>
    <message>
      <source>Your partner knows not to count on you in swords, and takes the trick with the 3.</source>
      <translation>Il compagno sa che a spade non può contare su di te, e prende col 3.</translation>
    </message>
    <message>
      <source>Your partner leads a sword, and the knave covers it. One opponent is still to play, and the ace of swords is out.</source>
      <translation>Il compagno esce a spade e il fante supera. Deve ancora giocare un avversario, e l’asso di spade è in giro.</translation>
    </message>
    <message>
      <source>Your partner leads the 3 of cups.</source>
      <translation>Il compagno esce col 3 di coppe.</translation>
    </message>
    <message>
      <source>Your partner leads the last coin, which must win. With the 3 that has fallen on it, your side has 7⅔.</source>
      <translation>Il compagno esce con l’ultimo denaro, che prende di sicuro. Col 3 che ci è caduto sopra, siete a 7⅔.</translation>
    </message>
    <message>
      <source>Your partner returns coins and says {last}: this is my last card of the suit. And look, an opponent has had to play the ace.</source>
      <translation>Il compagno torna a denari e dice «{last}»: è la mia ultima carta del palo. E guarda, un avversario ha dovuto giocare l’asso.</translation>
    </message>
    <message>
      <source>Your partner said {last}, and must discard on the next coin. Watch which suit goes.</source>
      <translation>Il compagno ha detto «{last}», e al prossimo giro di denari dovrà scartare. Guarda quale palo butta.</translation>
    </message>
    <message>
      <source>Your partner takes it, and your 3 and 2 can still win tricks of their own. Remember: follow suit if you can, play anything if you cannot, and only the suit led can win.</source>
      <translation>Prende il compagno, e il 3 e il 2 ti restano per altre prese. Ricorda: rispondi se puoi, altrimenti gioca ciò che vuoi, e prende solo il palo di uscita.</translation>
    </message>
    <message>
      <source>Your partner threw a 4 and then a 6 of one suit. What does that order mean?</source>
      <translation>Il compagno ha scartato un 4 e poi un 6 dello stesso palo. Che cosa vuol dire quell’ordine?</translation>
    </message>
    <message>
      <source>Your partner threw swords away, and has nothing there. Try batons.</source>
      <translation>Il compagno ha scartato spade: lì non ha niente. Prova a bastoni.</translation>
    </message>
    <message>
      <source>Your partner won with the 2, and now leads the 3. Nothing can beat it.</source>
      <translation>Il compagno ha preso col 2, e ora esce col 3. Non lo batte nessuno.</translation>
    </message>
    <message>
      <source>Your partner’s first discard was a sword.</source>
      <translation>Il primo scarto del compagno è stato a spade.</translation>
    </message>
    <message>
      <source>Your place in the trick tells you how high to play.</source>
      <translation>Il posto nella presa ti dice quanto salire.</translation>
    </message>
    <message>
      <source>Your progress in the club could not be saved ({cause}). If you quit now, the latest of it is lost.</source>
      <translation>Non è stato possibile salvare i tuoi progressi al circolo ({cause}). Se esci ora, perdi i più recenti.</translation>
    </message>
    <message>
      <source>Your rating</source>
      <translation>La tua valutazione</translation>
    </message>
    <message>
      <source>Your rating is provisional</source>
      <translation>La tua valutazione è provvisoria</translation>
    </message>
    <message numerus="yes">
      <source>Your rating is provisional, and needs about {n} more deals.</source>
      <extracomment>Your rating is provisional, and needs about {n} more deal.</extracomment>
      <translation>
        <numerusform>La tua valutazione è provvisoria: serve ancora circa {n} smazzata.</numerusform>
        <numerusform>La tua valutazione è provvisoria: servono ancora circa {n} smazzate.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your rating is {rating}.</source>
      <translation>La tua valutazione è {rating}.</translation>
    </message>
    <message>
      <source>Your rival had to win that trick, and now has to lead the ace of batons.</source>
      <translation>Il tuo rivale ha dovuto prendere, e ora deve uscire con l’asso di bastoni.</translation>
    </message>
    <message>
      <source>Your side has 16 of the 21 that it needs, and has taken 3⅔ in this deal. The ace of coins is still out. Count before you play.</source>
      <translation>Siete a 16 su 21, e in questa smazzata avete fatto 3⅔. L’asso di denari è ancora in giro. Conta prima di giocare.</translation>
    </message>
    <message>
      <source>Your side has 1⅓ points, and the caller can guess who you are. Partners change with every deal, so everyone keeps their own total. The match goes to 21.</source>
      <translation>Avete 1⅓ punti, e il chiamante può intuire chi sei. Le coppie cambiano a ogni smazzata, quindi ognuno ha il suo totale. La partita va a 21.</translation>
    </message>
    <message numerus="yes">
      <source>Your side is out, with {target} or more.</source>
      <extracomment>You are out, with {target} or more.</extracomment>
      <translation>
        <numerusform>Sei fuori: hai raggiunto i {target} punti.</numerusform>
        <numerusform>Siete fuori: avete raggiunto i {target} punti.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side made {feat}.</source>
      <extracomment>You made {feat}.</extracomment>
      <translation>
        <numerusform>Hai fatto {feat}.</numerusform>
        <numerusform>Avete fatto {feat}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side scores {points}, for a total of {total}.</source>
      <extracomment>You score {points}, for a total of {total}.</extracomment>
      <translation>
        <numerusform>Segni {points} e sei a {total}.</numerusform>
        <numerusform>Segnate {points} e siete a {total}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side went out.</source>
      <extracomment>You went out.</extracomment>
      <translation>
        <numerusform>Ti chiami fuori.</numerusform>
        <numerusform>Vi chiamate fuori.</numerusform>
      </translation>
    </message>
    <message>
      <source>Your side, or the called card</source>
      <translation>La tua coppia, o la carta chiamata</translation>
    </message>
    <message>
      <source>Your swords are another story: three cards, all weak. The word {more} says just that: I have more of this suit, but not the top ones.</source>
      <translation>A spade è un’altra storia: tre carte, tutte deboli. La parola «{more}» dice proprio questo: ho altre carte del palo, ma non le migliori.</translation>
    </message>
    <message>
      <source>Your table is ready</source>
      <translation>Il tuo tavolo è pronto</translation>
    </message>
    <message>
      <source>Your third is dropped as a fraction, so you score nothing. Your rival has 20⅔ and scores 20.</source>
      <translation>Il tuo terzo non arriva al punto, quindi non segni nulla. Il tuo rivale ha 20⅔ e segna 20.</translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation>Tocca a te</translation>
    </message>
    <message>
      <source>Your turn began with plucking: the 3 of cups and the 2 of coins went from your packets into your hand. Your opponent saw them go.</source>
      <translation>Hai cominciato il turno spizzicando: il 3 di coppe e il 2 di denari sono passati dai mazzetti alla tua mano. L’avversario li ha visti.</translation>
    </message>
    <message>
      <source>Your turn: play {suit}</source>
      <translation>Tocca a te: gioca {suit}</translation>
    </message>
    <message>
      <source>Your {suit} are all good. Run them while you have the lead, starting with {best}.</source>
      <translation>A {suit} le tue carte sono tutte franche. Incassale finché sei di mano, cominciando con {best}.</translation>
    </message>
    <message>
      <source>Your {suit} are too short for a knock. Partner will count on length that you do not have.</source>
      <translation>Il palo di {suit} è troppo corto per bussare. Il compagno conterà su una lunghezza che non hai.</translation>
    </message>
    <message>
      <source>Your {suit} can wait, and will get you back in. First give up a trick with {best}.</source>
      <translation>A {suit} non c’è fretta, e lì potrai rientrare. Prima cedi una presa con {best}.</translation>
    </message>
    <message>
      <source>Your {suit} will keep, since no opponent has any. See to your other suits first, with {best}.</source>
      <translation>A {suit} nessun avversario risponde più, quindi non c’è fretta. Pensa prima agli altri pali, con {best}.</translation>
    </message>
    <message>
      <source>Yours</source>
      <comment>a pile of cards</comment>
      <translation>Tuo</translation>
    </message>
    <message>
      <source>Zip archives (*.zip)</source>
      <translation>Archivi zip (*.zip)</translation>
    </message>
    <message>
      <source>Zip archives and pictures</source>
      <translation>Archivi zip e immagini</translation>
    </message>
    <message>
      <source>a 2 may be called only with all the 3s in hand, and an ace only with all the 2s as well</source>
      <translation>si può chiamare un 2 solo con tutti i 3 in mano, e un asso solo se si hanno anche tutti i 2</translation>
    </message>
    <message>
      <source>a bid must be higher than the last</source>
      <translation>una dichiarazione deve superare la precedente</translation>
    </message>
    <message>
      <source>a cappotto</source>
      <translation>cappotto</translation>
    </message>
    <message>
      <source>a cappottone</source>
      <translation>cappottone</translation>
    </message>
    <message>
      <source>a card has already been called</source>
      <translation>una carta è già stata chiamata</translation>
    </message>
    <message>
      <source>a card must be called first</source>
      <translation>prima bisogna chiamare una carta</translation>
    </message>
    <message>
      <source>a card must first be given for the one that was called</source>
      <translation>prima bisogna dare una carta in cambio di quella chiamata</translation>
    </message>
    <message>
      <source>a date</source>
      <translation>una data</translation>
    </message>
    <message>
      <source>a known name</source>
      <translation>un nome noto</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>un elenco</translation>
    </message>
    <message>
      <source>a missed day can be made up</source>
      <translation>un giorno saltato si può recuperare</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>un numero</translation>
    </message>
    <message>
      <source>a redeal is settled before the first lead</source>
      <translation>si va a monte solo prima della prima uscita</translation>
    </message>
    <message>
      <source>a sola</source>
      <translation>sola</translation>
    </message>
    <message>
      <source>a stramazzo</source>
      <translation>stramazzo</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>un numero intero</translation>
    </message>
    <message>
      <source>accusi are declared just before one’s first card</source>
      <translation>si accusa subito prima della propria prima carta</translation>
    </message>
    <message>
      <source>ace</source>
      <translation>asso</translation>
    </message>
    <message>
      <source>advised</source>
      <comment>a card</comment>
      <translation>carta consigliata</translation>
    </message>
    <message>
      <source>all the {suit}</source>
      <translation>tutto il palo di {suit}</translation>
    </message>
    <message>
      <source>almost always</source>
      <translation>quasi sempre</translation>
    </message>
    <message>
      <source>already played</source>
      <translation>già giocata</translation>
    </message>
    <message>
      <source>an accuso is listed for seat {seat}, which has not declared</source>
      <translation>è elencata un’accusa per il posto {seat}, che non ha accusato</translation>
    </message>
    <message>
      <source>an accuso is listed for that seat, but it has not declared</source>
      <translation>per quel posto è elencata un’accusa, ma non ha accusato</translation>
    </message>
    <message>
      <source>an object</source>
      <translation>un oggetto</translation>
    </message>
    <message>
      <source>asks for partner’s best</source>
      <translation>chiede la migliore</translation>
    </message>
    <message>
      <source>aspect: {value} is not the shape of a card</source>
      <translation>aspect: {value} non è la forma di una carta</translation>
    </message>
    <message>
      <source>back first</source>
      <translation>dorso all’inizio</translation>
    </message>
    <message>
      <source>back last</source>
      <translation>dorso alla fine</translation>
    </message>
    <message>
      <source>batons</source>
      <translation>bastoni|art=i bastoni</translation>
    </message>
    <message numerus="yes">
      <source>best: {n} wins in a row</source>
      <extracomment>best: {n} win</extracomment>
      <translation>
        <numerusform>record: {n} vittoria</numerusform>
        <numerusform>record: {n} vittorie di fila</numerusform>
      </translation>
    </message>
    <message>
      <source>both hands have been picked</source>
      <translation>entrambe le mani sono già state scelte</translation>
    </message>
    <message>
      <source>cannot be played now</source>
      <translation>ora non si può giocare</translation>
    </message>
    <message>
      <source>chosen</source>
      <comment>a card</comment>
      <translation>carta scelta</translation>
    </message>
    <message>
      <source>coins</source>
      <translation>denari|art=i denari</translation>
    </message>
    <message>
      <source>cups</source>
      <translation>coppe|art=le coppe</translation>
    </message>
    <message>
      <source>deal {number}</source>
      <translation>smazzata {number}</translation>
    </message>
    <message>
      <source>every hand must be given in a game with a stock, a monte or packets</source>
      <translation>in un gioco con tallone, monte o mazzetti vanno indicate tutte le mani</translation>
    </message>
    <message>
      <source>every time</source>
      <translation>ogni volta</translation>
    </message>
    <message>
      <source>expected a list of {expected}, found {found}</source>
      <translation>gli elementi dell’elenco devono essere {expected}, non {found}</translation>
    </message>
    <message>
      <source>expected an object with a variant, found {value}</source>
      <translation>atteso un oggetto con una variante, trovato {value}</translation>
    </message>
    <message>
      <source>expected one of the seats {seats}, found {value}</source>
      <translation>atteso uno dei posti {seats}, trovato {value}</translation>
    </message>
    <message>
      <source>expected {kind}, found {value}</source>
      <translation>ci vuole {kind}, non {value}</translation>
    </message>
    <message>
      <source>expected {one} or {other}, found {value}</source>
      <translation>atteso {one} o {other}, trovato {value}</translation>
    </message>
    <message>
      <source>expected {players} hands, found {found}</source>
      <translation>le mani devono essere {players}, non {found}</translation>
    </message>
    <message>
      <source>first to {target}</source>
      <translation>si vince a {target}</translation>
    </message>
    <message>
      <source>format: expected "format": "{file_format}"</source>
      <translation>format: atteso "format": "{file_format}"</translation>
    </message>
    <message>
      <source>four 2s</source>
      <translation>quattro 2</translation>
    </message>
    <message>
      <source>four 3s</source>
      <translation>quattro 3</translation>
    </message>
    <message>
      <source>four aces</source>
      <translation>quattro assi</translation>
    </message>
    <message>
      <source>four cards must now be discarded</source>
      <translation>ora bisogna scartare quattro carte</translation>
    </message>
    <message numerus="yes">
      <source>from your last {n} deals</source>
      <extracomment>from your last {n} deal</extracomment>
      <translation>
        <numerusform>dall’ultima {n} smazzata</numerusform>
        <numerusform>dalle ultime {n} smazzate</numerusform>
      </translation>
    </message>
    <message>
      <source>hardly ever</source>
      <translation>quasi mai</translation>
    </message>
    <message>
      <source>in your hand</source>
      <translation>nella tua mano</translation>
    </message>
    <message>
      <source>it ends too soon</source>
      <translation>finisce troppo presto</translation>
    </message>
    <message>
      <source>it holds a number with too many digits</source>
      <translation>contiene un numero con troppe cifre</translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation>è vuoto</translation>
    </message>
    <message>
      <source>it was entered in Study, and not played here</source>
      <translation>è stata inserita nello Studio, non giocata qui</translation>
    </message>
    <message>
      <source>its answer cannot be played</source>
      <translation>la sua soluzione non si può giocare</translation>
    </message>
    <message>
      <source>its cards are in no possible order</source>
      <translation>le carte non sono in un ordine possibile</translation>
    </message>
    <message>
      <source>its content is not a match history</source>
      <translation>non contiene uno storico di partite</translation>
    </message>
    <message>
      <source>king</source>
      <translation>re</translation>
    </message>
    <message>
      <source>knave</source>
      <translation>fante</translation>
    </message>
    <message>
      <source>knight</source>
      <translation>cavallo</translation>
    </message>
    <message>
      <source>larger than the limit of {limit} MB</source>
      <translation>supera il limite di {limit} MB</translation>
    </message>
    <message>
      <source>led</source>
      <translation>uscita</translation>
    </message>
    <message>
      <source>line {line}, column {column}: not valid JSON ({cause})</source>
      <translation>riga {line}, colonna {column}: JSON non valido ({cause})</translation>
    </message>
    <message>
      <source>missing</source>
      <translation>manca</translation>
    </message>
    <message>
      <source>more, but not the top</source>
      <translation>ne ho altre, basse</translation>
    </message>
    <message numerus="yes">
      <source>moving average of up to {count} matches</source>
      <extracomment>moving average of up to {count} match</extracomment>
      <translation>
        <numerusform>media mobile su {count} partita al massimo</numerusform>
        <numerusform>media mobile su {count} partite al massimo</numerusform>
      </translation>
    </message>
    <message>
      <source>my last of the suit</source>
      <translation>l’ultima del palo</translation>
    </message>
    <message>
      <source>nested deeper than the limit of {limit} levels</source>
      <translation>annidato oltre il limite di {limit} livelli</translation>
    </message>
    <message>
      <source>never</source>
      <translation>mai</translation>
    </message>
    <message>
      <source>new in your hand</source>
      <translation>carta appena arrivata</translation>
    </message>
    <message>
      <source>no accuso is listed for that seat</source>
      <translation>per quel posto non è elencata nessuna accusa</translation>
    </message>
    <message>
      <source>no bid</source>
      <translation>non giochi</translation>
    </message>
    <message>
      <source>no points</source>
      <comment>a card's worth</comment>
      <translation>nessun punto</translation>
    </message>
    <message>
      <source>none</source>
      <comment>cards</comment>
      <translation>nessuna</translation>
    </message>
    <message>
      <source>not in this pack</source>
      <translation>non è in questo mazzo</translation>
    </message>
    <message>
      <source>not possible here</source>
      <translation>qui non è possibile</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>un valore vuoto</translation>
    </message>
    <message>
      <source>only a hand of less than one point may be thrown in</source>
      <translation>si può mandare a monte solo con meno di un punto in mano</translation>
    </message>
    <message>
      <source>only the defenders may signal</source>
      <translation>solo i difensori possono fare segnali</translation>
    </message>
    <message>
      <source>only the leader of a trick may signal</source>
      <translation>solo chi è di mano può fare un segnale</translation>
    </message>
    <message>
      <source>out at {target}</source>
      <translation>fuori a {target}</translation>
    </message>
    <message numerus="yes">
      <source>over {count} deals</source>
      <extracomment>over {count} deal</extracomment>
      <translation>
        <numerusform>su {count} smazzata</numerusform>
        <numerusform>su {count} smazzate</numerusform>
      </translation>
    </message>
    <message>
      <source>partners needs 4 players, not {players}</source>
      <translation>partners richiede 4 giocatori, non {players}</translation>
    </message>
    <message>
      <source>play {number}</source>
      <translation>giocata {number}</translation>
    </message>
    <message numerus="yes">
      <source>points a deal, over {count} reviewed deals</source>
      <extracomment>points, in {count} reviewed deal</extracomment>
      <translation>
        <numerusform>punti a smazzata, su {count} rivista</numerusform>
        <numerusform>punti a smazzata, su {count} riviste</numerusform>
      </translation>
    </message>
    <message>
      <source>rank by rank</source>
      <translation>valore per valore</translation>
    </message>
    <message>
      <source>rated {rating}</source>
      <translation>valutazione {rating}</translation>
    </message>
    <message>
      <source>review a deal to find out</source>
      <translation>rivedi una smazzata per saperlo</translation>
    </message>
    <message>
      <source>row {row}, column {column}</source>
      <translation>riga {row}, colonna {column}</translation>
    </message>
    <message>
      <source>seat {seat}</source>
      <translation>il posto {seat}</translation>
    </message>
    <message>
      <source>seat {seat} cannot hold that card</source>
      <translation>il posto {seat} non può avere quella carta</translation>
    </message>
    <message>
      <source>seat {seat} cannot play {move}: {objection}</source>
      <translation>il posto {seat} non può giocare {move}: {objection}</translation>
    </message>
    <message>
      <source>seat {seat} cannot say {word}: {objection}</source>
      <translation>il posto {seat} non può dire {word}: {objection}</translation>
    </message>
    <message>
      <source>seat {seat} has declared, but its accusi are not listed</source>
      <translation>il posto {seat} ha accusato, ma le sue accuse non sono elencate</translation>
    </message>
    <message>
      <source>seat {seat} should be dealt {expected} cards, not {found}</source>
      <translation>il posto {seat} deve ricevere {expected} carte, non {found}</translation>
    </message>
    <message>
      <source>signals are not allowed in this match</source>
      <translation>in questa partita i segnali non sono ammessi</translation>
    </message>
    <message>
      <source>start: each total must be from 0 to {limit}, below the target</source>
      <translation>start: ogni totale deve andare da 0 a {limit}, sotto il traguardo</translation>
    </message>
    <message>
      <source>start: each total must be from {least} to {most}</source>
      <translation>start: ogni totale deve andare da {least} a {most}</translation>
    </message>
    <message>
      <source>start: expected {expected} totals, found {found}</source>
      <translation>start: i totali devono essere {expected}, non {found}</translation>
    </message>
    <message>
      <source>start: no match reaches these totals after so many deals</source>
      <translation>start: nessuna partita arriva a questi totali dopo tante smazzate</translation>
    </message>
    <message>
      <source>striscio needs another card of the suit</source>
      <translation>per lo striscio serve un’altra carta del palo</translation>
    </message>
    <message>
      <source>suit by suit</source>
      <translation>palo per palo</translation>
    </message>
    <message>
      <source>swords</source>
      <translation>spade|art=le spade</translation>
    </message>
    <message>
      <source>taking the trick</source>
      <translation>sta prendendo</translation>
    </message>
    <message>
      <source>text</source>
      <translation>un testo</translation>
    </message>
    <message>
      <source>that cannot be said now</source>
      <translation>ora non si può dire</translation>
    </message>
    <message>
      <source>that hand has already been kept</source>
      <translation>quella mano è già stata tenuta</translation>
    </message>
    <message>
      <source>that hand has no accuso to declare</source>
      <translation>quella mano non ha nulla da accusare</translation>
    </message>
    <message>
      <source>that packet has already been picked</source>
      <translation>quel mazzetto è già stato scelto</translation>
    </message>
    <message>
      <source>that seat has already declared</source>
      <translation>quel posto ha già accusato</translation>
    </message>
    <message>
      <source>that word needs a card</source>
      <translation>quella parola richiede una carta</translation>
    </message>
    <message>
      <source>that word stands alone</source>
      <translation>quella parola va da sola</translation>
    </message>
    <message>
      <source>the 2</source>
      <translation>il 2|di=del 2</translation>
    </message>
    <message>
      <source>the 3</source>
      <translation>il 3|di=del 3</translation>
    </message>
    <message>
      <source>the 4</source>
      <translation>il 4|di=del 4</translation>
    </message>
    <message>
      <source>the 4 of coins does not decide who opens this deal</source>
      <translation>in questa smazzata non è il 4 di denari a decidere chi esce</translation>
    </message>
    <message>
      <source>the 5</source>
      <translation>il 5|di=del 5</translation>
    </message>
    <message>
      <source>the 6</source>
      <translation>il 6|di=del 6</translation>
    </message>
    <message>
      <source>the 7</source>
      <translation>il 7|di=del 7</translation>
    </message>
    <message>
      <source>the ace</source>
      <translation>l’asso|di=dell’asso</translation>
    </message>
    <message>
      <source>the auction comes first</source>
      <translation>prima viene l’asta</translation>
    </message>
    <message>
      <source>the auction is over</source>
      <translation>l’asta è finita</translation>
    </message>
    <message>
      <source>the called card</source>
      <translation>la carta chiamata</translation>
    </message>
    <message>
      <source>the card called must be a 3, a 2 or an ace</source>
      <translation>la carta chiamata deve essere un 3, un 2 o un asso</translation>
    </message>
    <message>
      <source>the card called must not be in one’s own hand</source>
      <translation>non si può chiamare una carta che si ha in mano</translation>
    </message>
    <message>
      <source>the card is neither in that hand nor on top of its packets</source>
      <translation>la carta non è né in quella mano né in cima ai suoi mazzetti</translation>
    </message>
    <message>
      <source>the card is not in that hand</source>
      <translation>la carta non è in quella mano</translation>
    </message>
    <message>
      <source>the deal before it is unfinished</source>
      <translation>la smazzata precedente non è finita</translation>
    </message>
    <message>
      <source>the dealer is not at the table</source>
      <translation>il mazziere non è al tavolo</translation>
    </message>
    <message>
      <source>the dealer must be a seat from 0 to {limit}, not {found}</source>
      <translation>il mazziere deve essere un posto da 0 a {limit}, non {found}</translation>
    </message>
    <message>
      <source>the dealer should be seat {expected}, not seat {found}</source>
      <translation>il mazziere deve essere il posto {expected}, non il posto {found}</translation>
    </message>
    <message>
      <source>the game’s own</source>
      <translation>quello del gioco</translation>
    </message>
    <message>
      <source>the hand of seat {seat} lies open, so it must be given</source>
      <translation>la mano del posto {seat} è scoperta, quindi va indicata</translation>
    </message>
    <message>
      <source>the key {key} is given twice, with different values</source>
      <translation>la chiave {key} compare due volte, con valori diversi</translation>
    </message>
    <message>
      <source>the king</source>
      <translation>il re|di=del re</translation>
    </message>
    <message>
      <source>the knave</source>
      <translation>il fante|di=del fante</translation>
    </message>
    <message>
      <source>the knight</source>
      <translation>il cavallo|di=del cavallo</translation>
    </message>
    <message>
      <source>the last trick</source>
      <translation>l’ultima presa</translation>
    </message>
    <message>
      <source>the match is already over</source>
      <translation>la partita è già finita</translation>
    </message>
    <message>
      <source>the match is not over</source>
      <translation>la partita non è finita</translation>
    </message>
    <message>
      <source>the napoletana of {suit}</source>
      <translation>la napoletana a {suit}</translation>
    </message>
    <message>
      <source>the one that you played</source>
      <translation>la carta che hai giocato</translation>
    </message>
    <message>
      <source>the packets are numbered 0 to 3</source>
      <translation>i mazzetti sono numerati da 0 a 3</translation>
    </message>
    <message>
      <source>the plays do not show who led first</source>
      <translation>dalle giocate non si capisce chi è uscito per primo</translation>
    </message>
    <message>
      <source>the records could not be read</source>
      <translation>impossibile leggere le partite registrate</translation>
    </message>
    <message>
      <source>the stored play does not give the stored points</source>
      <translation>il gioco salvato non dà i punti salvati</translation>
    </message>
    <message>
      <source>the suit led must be followed</source>
      <translation>bisogna rispondere al palo</translation>
    </message>
    <message>
      <source>the unseen cards could not be shared out among the hands</source>
      <translation>le carte non viste non si potrebbero distribuire tra le mani</translation>
    </message>
    <message>
      <source>the variant is missing</source>
      <translation>manca la variante</translation>
    </message>
    <message>
      <source>the {pile} should hold {expected} cards, not {found}</source>
      <translation>{pile} deve avere {expected} carte, non {found}</translation>
    </message>
    <message>
      <source>there is a decision to make first</source>
      <translation>prima c’è una decisione da prendere</translation>
    </message>
    <message>
      <source>there is no more to exchange</source>
      <translation>non c’è altro da scambiare</translation>
    </message>
    <message>
      <source>there is no {word} to choose for</source>
      <translation>non c’è nessuna {word} da segnare</translation>
    </message>
    <message>
      <source>there is nothing in it for you to play</source>
      <translation>non contiene nulla che tu possa giocare</translation>
    </message>
    <message>
      <source>these rules have no accusi</source>
      <translation>con queste regole non si accusa</translation>
    </message>
    <message>
      <source>these rules have no redeal</source>
      <translation>con queste regole non si va a monte</translation>
    </message>
    <message>
      <source>this game has no such decision</source>
      <translation>questo gioco non prevede questa decisione</translation>
    </message>
    <message>
      <source>this hand is full, so take a card out first</source>
      <translation>questa mano è completa: prima togli una carta</translation>
    </message>
    <message>
      <source>this trick</source>
      <translation>questa presa</translation>
    </message>
    <message>
      <source>three 2s</source>
      <translation>tre 2</translation>
    </message>
    <message>
      <source>three 2s, without {suit}</source>
      <translation>tre 2 senza {suit}</translation>
    </message>
    <message>
      <source>three 3s</source>
      <translation>tre 3</translation>
    </message>
    <message>
      <source>three 3s, without {suit}</source>
      <translation>tre 3 senza {suit}</translation>
    </message>
    <message>
      <source>three aces</source>
      <translation>tre assi</translation>
    </message>
    <message>
      <source>three aces, without {suit}</source>
      <translation>tre assi senza {suit}</translation>
    </message>
    <message>
      <source>to break the tie</source>
      <translation>di spareggio</translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation>totale {total}</translation>
    </message>
    <message>
      <source>tressette-history</source>
      <comment>a file's name</comment>
      <translation>tressette-storico</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true o false</translation>
    </message>
    <message>
      <source>twice in 10</source>
      <translation>2 volte su 10</translation>
    </message>
    <message>
      <source>under these rules accusi are announced without declaring</source>
      <translation>con queste regole le accuse si annunciano da sole</translation>
    </message>
    <message>
      <source>unknown rule {key}</source>
      <translation>regola sconosciuta {key}</translation>
    </message>
    <message>
      <source>unknown variant {value} (choose {choices})</source>
      <translation>variante sconosciuta {value} (scegli tra {choices})</translation>
    </message>
    <message>
      <source>version: expected a whole number from 1, found {value}</source>
      <translation>version: atteso un intero da 1 in su, trovato {value}</translation>
    </message>
    <message>
      <source>version: {value} is newer than this program reads ({version}); update it</source>
      <translation>version: {value} è più recente di quella che il programma legge ({version}); aggiornalo</translation>
    </message>
    <message>
      <source>volo is not allowed in this match</source>
      <translation>in questa partita il volo non è ammesso</translation>
    </message>
    <message>
      <source>volo needs the last card of the suit</source>
      <translation>per il volo serve l’ultima carta del palo</translation>
    </message>
    <message>
      <source>with undo or hints</source>
      <translation>con aiuti</translation>
    </message>
    <message>
      <source>worth noting</source>
      <comment>a card</comment>
      <translation>da notare</translation>
    </message>
    <message numerus="yes">
      <source>worth {count} points</source>
      <extracomment>worth {count} point</extracomment>
      <translation>
        <numerusform>per {count} punto</numerusform>
        <numerusform>per {count} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>wrong pack: {extra} too many</source>
      <translation>il mazzo è sbagliato: ha in più {extra}</translation>
    </message>
    <message>
      <source>wrong pack: {extra} too many, {missing} missing</source>
      <translation>il mazzo è sbagliato: ha in più {extra} e in meno {missing}</translation>
    </message>
    <message>
      <source>your first win is still to come</source>
      <translation>la prima vittoria deve ancora arrivare</translation>
    </message>
    <message numerus="yes">
      <source>your longest was {n} days</source>
      <extracomment>your longest was {n} day</extracomment>
      <translation>
        <numerusform>il record è di {n} giorno</numerusform>
        <numerusform>il record è di {n} giorni</numerusform>
      </translation>
    </message>
    <message>
      <source>{best} and {other} are equals now. Play the one with more points, while another may take it.</source>
      <translation>{best} e {other} ormai si equivalgono. Gioca la carta con più punti, finché può prenderla un altro.</translation>
    </message>
    <message>
      <source>{best} cannot capture the ace, so be rid of it now. Keep {other} to duck later.</source>
      <translation>{best} non può prendere l’asso, quindi liberatene ora. Tieni {other} per andare sotto più tardi.</translation>
    </message>
    <message>
      <source>{best} is bare: lead it now, while another may have to take it. Keep {other} to get off lead.</source>
      <translation>{best} è secco: giocalo ora, finché un altro può doverlo prendere. Tieni {other} per cedere la mano.</translation>
    </message>
    <message>
      <source>{best} is bare: spend it while the others can probably follow. Keep {other} to get off lead.</source>
      <translation>{best} è secco: liberatene finché gli altri dovrebbero rispondere. Tieni {other} per cedere la mano.</translation>
    </message>
    <message>
      <source>{best} is enough to win this trick. Keep {other} to win another.</source>
      <translation>Per prendere basta {best}. Tieni {other} per un’altra presa.</translation>
    </message>
    <message>
      <source>{best} is likely to win a trick anyway. Take it first, and keep {other} to get off lead afterwards.</source>
      <translation>Con {best} probabilmente farai comunque una presa. Falla subito, e tieni {other} per cedere poi la mano.</translation>
    </message>
    <message>
      <source>{best} is too short of guards to be protected, so lead it now. Do not lead away from {card}.</source>
      <translation>{best} ha troppo poca scorta per difenderlo: giocalo ora. Non muovere il palo dove hai {card}.</translation>
    </message>
    <message>
      <source>{best} leaves you in the lead and brings the end of the match nearer.</source>
      <translation>{best} ti lascia in testa e avvicina la fine della partita.</translation>
    </message>
    <message>
      <source>{best} will probably be enough for this trick. Keep {other} to win another.</source>
      <translation>Per questa presa probabilmente basta {best}. Tieni {other} per un’altra.</translation>
    </message>
    <message>
      <source>{best} wins the match at once. Take the win: {other} lets the others play on.</source>
      <translation>{best} vince subito la partita. Prenditi la vittoria: con {other} si continua.</translation>
    </message>
    <message>
      <source>{best} would probably be lost anyway, so let it go. Keep your {suit}, which can still take a trick.</source>
      <translation>{best} andrebbe probabilmente perso comunque: lascialo andare. Tieni il palo di {suit}, che può ancora prendere.</translation>
    </message>
    <message>
      <source>{card} has a better figure for this deal, but is no better for the match.</source>
      <translation>{card} rende di più in questa smazzata, ma non aiuta a vincere la partita.</translation>
    </message>
    <message>
      <source>{card} has a better figure, but it goes against the conventions.</source>
      <translation>{card} ha una stima migliore, ma va contro le convenzioni.</translation>
    </message>
    <message>
      <source>{card} is in your hand</source>
      <translation>{card} è nella tua mano</translation>
    </message>
    <message>
      <source>{card} is left out of the pack for this many players</source>
      <translation>con questo numero di giocatori {card} resta fuori dal mazzo</translation>
    </message>
    <message>
      <source>{card} is on the table, a whole point. Go up with {best} to win it.</source>
      <translation>Sul tavolo c’è {card}, un punto intero. Sali con {best} per prenderlo.</translation>
    </message>
    <message>
      <source>{card} is on the table. Stay under with {best}, and let another player take it.</source>
      <translation>Sul tavolo c’è {card}. Vai sotto con {best}, e lascialo a un altro.</translation>
    </message>
    <message>
      <source>{card} is probably yours.</source>
      <translation>Probabilmente {card} ce l’hai tu.</translation>
    </message>
    <message>
      <source>{card} is still out and can capture {other}. Keep the ace back and play {best}.</source>
      <translation>{card} è ancora in giro e può catturare {other}. Tieni l’asso e gioca {best}.</translation>
    </message>
    <message>
      <source>{card} of {suit}</source>
      <translation>{card} di {suit}|di={card:di} di {suit}</translation>
    </message>
    <message>
      <source>{card} was played in trick {number}</source>
      <translation>{card} è già in tavola dalla presa {number}</translation>
    </message>
    <message>
      <source>{card} will do just as well.</source>
      <translation>Va bene anche {card}.</translation>
    </message>
    <message>
      <source>{card}, on a packet</source>
      <translation>{card}, su un mazzetto</translation>
    </message>
    <message>
      <source>{choice} was better.</source>
      <translation>{choice} era meglio.</translation>
    </message>
    <message>
      <source>{clue}, and so probably has {card}.</source>
      <translation>{clue}, quindi probabilmente ha {card}.</translation>
    </message>
    <message>
      <source>{clue}, so {name} probably has {card}.</source>
      <translation>{clue}, quindi è probabile che {card} ce l’abbia {name}.</translation>
    </message>
    <message>
      <source>{count} cards, a column for each suit</source>
      <translation>{count} carte, una colonna per palo</translation>
    </message>
    <message>
      <source>{count} cards, a row for each suit</source>
      <translation>{count} carte, una riga per palo</translation>
    </message>
    <message>
      <source>{count} cards, a row for each suit, aces last</source>
      <translation>{count} carte, una riga per palo, assi in fondo</translation>
    </message>
    <message>
      <source>{count} cards, rank by rank in rows</source>
      <translation>{count} carte, valore per valore lungo le righe</translation>
    </message>
    <message>
      <source>{count} cards, suit by suit in columns</source>
      <translation>{count} carte, palo per palo lungo le colonne</translation>
    </message>
    <message>
      <source>{count} cards, suit by suit in rows</source>
      <translation>{count} carte, palo per palo lungo le righe</translation>
    </message>
    <message numerus="yes">
      <source>{count} deals, {game} left out</source>
      <extracomment>{count} deal, {game} left out</extracomment>
      <translation>
        <numerusform>{count} smazzata, {game} escluso</numerusform>
        <numerusform>{count} smazzate, {game} escluso</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} deals; lower is better</source>
      <extracomment>{count} deal; lower is better</extracomment>
      <translation>
        <numerusform>{count} smazzata; meno punti fai, meglio è</numerusform>
        <numerusform>{count} smazzate; meno punti fai, meglio è</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} matches</source>
      <extracomment>{count} match</extracomment>
      <translation>
        <numerusform>{count} partita</numerusform>
        <numerusform>{count} partite</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} matches are saved in {path}.</source>
      <extracomment>{count} match is saved in {path}.</extracomment>
      <translation>
        <numerusform>{count} partita salvata in {path}.</numerusform>
        <numerusform>{count} partite salvate in {path}.</numerusform>
      </translation>
    </message>
    <message>
      <source>{count} of {size}</source>
      <translation>{count} su {size}</translation>
    </message>
    <message>
      <source>{first}, {others}</source>
      <translation>{first}, {others}</translation>
    </message>
    <message>
      <source>{fraction} point</source>
      <translation>{fraction} di punto</translation>
    </message>
    <message>
      <source>{giver} hands you {card}.</source>
      <translation>{giver} ti cede {card}.</translation>
    </message>
    <message>
      <source>{giver} hands {card} to {taker}.</source>
      <translation>{giver} cede {card} a {taker}.</translation>
    </message>
    <message numerus="yes">
      <source>{hand}: {n} cards are missing.</source>
      <extracomment>{hand}: {n} card is missing.</extracomment>
      <translation>
        <numerusform>{hand}: manca {n} carta.</numerusform>
        <numerusform>{hand}: mancano {n} carte.</numerusform>
      </translation>
    </message>
    <message>
      <source>{key} must be a whole number from {least} to {most}, not {value}</source>
      <translation>{key} deve essere un intero da {least} a {most}, non {value}</translation>
    </message>
    <message>
      <source>{key} must be one of {choices}, not {value}</source>
      <translation>{key} deve essere uno tra {choices}, non {value}</translation>
    </message>
    <message>
      <source>{move} comes after the end of the deal</source>
      <translation>{move} viene dopo la fine della smazzata</translation>
    </message>
    <message numerus="yes">
      <source>{names} are out, with {target} or more.</source>
      <extracomment>{names} is out, with {target} or more.</extracomment>
      <translation>
        <numerusform>{names} è fuori: ha raggiunto i {target} punti.</numerusform>
        <numerusform>{names} sono fuori: hanno raggiunto i {target} punti.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} have gone out.</source>
      <extracomment>{names} has gone out.</extracomment>
      <translation>
        <numerusform>{names} si chiama fuori.</numerusform>
        <numerusform>{names} si chiamano fuori.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} have made {feat}.</source>
      <extracomment>{names} has made {feat}.</extracomment>
      <translation>
        <numerusform>{names} ha fatto {feat}.</numerusform>
        <numerusform>{names} hanno fatto {feat}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} score {points}, for a total of {total}.</source>
      <extracomment>{names} scores {points}, for a total of {total}.</extracomment>
      <translation>
        <numerusform>{names} segna {points} ed è a {total}.</numerusform>
        <numerusform>{names} segnano {points} e sono a {total}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} took the most points</source>
      <extracomment>{names} took the most points</extracomment>
      <translation>
        <numerusform>{names} ha preso più punti di tutti</numerusform>
        <numerusform>{names} hanno preso più punti di tutti</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} win the deal</source>
      <extracomment>{names} wins the deal</extracomment>
      <translation>
        <numerusform>{names} vince la smazzata</numerusform>
        <numerusform>{names} vincono la smazzata</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} win the match</source>
      <extracomment>{names} wins the match</extracomment>
      <translation>
        <numerusform>{names} vince la partita</numerusform>
        <numerusform>{names} vincono la partita</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} esiste già. Vuoi sostituirlo?</translation>
    </message>
    <message>
      <source>{name} announced it</source>
      <translation>{name} l’ha accusato</translation>
    </message>
    <message>
      <source>{name} announced {accuso}</source>
      <translation>{name} ha accusato {accuso}</translation>
    </message>
    <message>
      <source>{name} announced {card}.</source>
      <translation>{name} ha accusato {card}.</translation>
    </message>
    <message>
      <source>{name} answered the busso with a lower card</source>
      <translation>{name} ha risposto al busso con una carta più bassa</translation>
    </message>
    <message>
      <source>{name} asked for {suit} by discards</source>
      <translation>{name} ha chiamato {suit} con gli scarti</translation>
    </message>
    <message>
      <source>{name} asks for new cards.</source>
      <translation>{name} manda a monte.</translation>
    </message>
    <message numerus="yes">
      <source>{name} bids “{bid}”, for {n} points from each.</source>
      <extracomment>{name} bids “{bid}”, for {n} point from each.</extracomment>
      <translation>
        <numerusform>{name} dichiara «{bid}», per {n} punto da ciascuno.</numerusform>
        <numerusform>{name} dichiara «{bid}», per {n} punti da ciascuno.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} called {card}</source>
      <translation>{name} ha chiamato {card}</translation>
    </message>
    <message>
      <source>{name} calls {card}.</source>
      <translation>{name} chiama {card}.</translation>
    </message>
    <message>
      <source>{name} cannot also have announced {accuso}</source>
      <translation>{name} non può aver accusato anche {accuso}</translation>
    </message>
    <message>
      <source>{name} cannot be opened.

{cause}</source>
      <translation>Impossibile aprire {name}.

{cause}</translation>
    </message>
    <message>
      <source>{name} cannot be saved.

{cause}</source>
      <translation>Impossibile salvare {name}.

{cause}</translation>
    </message>
    <message>
      <source>{name} cannot have played {card}: {cause}.</source>
      <translation>{name} non può aver giocato {card}: {cause}.</translation>
    </message>
    <message>
      <source>{name} chose {words}.</source>
      <translation>{name} ha scelto {words}.</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}).</source>
      <translation>Impossibile leggere {name} ({cause}).</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}). It is kept as {kept}, and the game goes on without it.</source>
      <translation>Impossibile leggere {name} ({cause}). Il file è conservato come {kept} e il gioco prosegue senza.</translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}). It is left as it is, and the game goes on without it.</source>
      <translation>Non è stato possibile leggere {name} ({cause}). Il file resta com’è e il gioco continua senza.</translation>
    </message>
    <message>
      <source>{name} declared an accuso</source>
      <translation>{name} ha fatto un’accusa</translation>
    </message>
    <message>
      <source>{name} declared {accuso}.</source>
      <translation>{name} ha accusato {accuso}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} declares {accuso}, for {n} points.</source>
      <extracomment>{name} declares {accuso}, for {n} point.</extracomment>
      <translation>
        <numerusform>{name} accusa {accuso} e segna {n} punto.</numerusform>
        <numerusform>{name} accusa {accuso} e segna {n} punti.</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} did better.</source>
      <translation>{name} ha fatto meglio.</translation>
    </message>
    <message>
      <source>{name} did not announce {accuso}</source>
      <translation>{name} non ha accusato {accuso}</translation>
    </message>
    <message>
      <source>{name} did not declare {accuso}, and so lacks {card}.</source>
      <translation>{name} non ha accusato {accuso}, quindi non ha {card}.</translation>
    </message>
    <message>
      <source>{name} discards a card.</source>
      <translation>{name} scarta una carta.</translation>
    </message>
    <message>
      <source>{name} does not look like a sheet of 40, 48 or 52 upright cards in even rows. If each card has its own file, choose the folder.</source>
      <translation>{name} non sembra un foglio di 40, 48 o 52 carte in verticale, disposte in righe regolari. Se ogni carta ha il suo file, scegli la cartella.</translation>
    </message>
    <message>
      <source>{name} draws {card}.</source>
      <translation>{name} pesca {card}.</translation>
    </message>
    <message>
      <source>{name} drew it</source>
      <translation>{name} l’ha pescato</translation>
    </message>
    <message>
      <source>{name} drew {card}.</source>
      <translation>{name} ha pescato {card}.</translation>
    </message>
    <message>
      <source>{name} had a safe chance to play it and did not</source>
      <translation>{name} poteva giocarlo senza rischi e non l’ha fatto</translation>
    </message>
    <message>
      <source>{name} had help.</source>
      <translation>{name} ha avuto aiuto.</translation>
    </message>
    <message>
      <source>{name} has no {suit} and no {other}.</source>
      <translation>{name} non ha né {suit} né {other}.</translation>
    </message>
    <message>
      <source>{name} has no {suit}.</source>
      <translation>{name} non ha {suit}.</translation>
    </message>
    <message>
      <source>{name} has run out of {suit}</source>
      <translation>{name} non ha più {suit}</translation>
    </message>
    <message>
      <source>{name} has {card}.</source>
      <translation>{name} ha {card}.</translation>
    </message>
    <message>
      <source>{name} holds {cards} of {suit}.</source>
      <translation>{name} ha {cards} di {suit}.</translation>
    </message>
    <message>
      <source>{name} holds {card}</source>
      <translation>{name} ha {card}</translation>
    </message>
    <message>
      <source>{name} is damaged, or in a format that cannot be read here.</source>
      <translation>Il file {name} è danneggiato o in un formato che qui non si può leggere.</translation>
    </message>
    <message>
      <source>{name} is larger than the limit of {limit} MB.</source>
      <translation>{name} supera il limite di {limit} MB.</translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <translation>manca {name}</translation>
    </message>
    <message>
      <source>{name} is next.</source>
      <translation>Tocca a {name}.</translation>
    </message>
    <message>
      <source>{name} is {width} × {height} pixels, over the limit of {limit} megapixels.</source>
      <translation>{name} misura {width} × {height} pixel, oltre il limite di {limit} megapixel.</translation>
    </message>
    <message>
      <source>{name} knocked in {suit}</source>
      <translation>{name} ha bussato a {suit}</translation>
    </message>
    <message>
      <source>{name} let the ace of {suit} go</source>
      <translation>{name} ha lasciato andare l’asso di {suit}</translation>
    </message>
    <message>
      <source>{name} lost a “{bid}”.</source>
      <translation>{name} ha perso un «{bid}».</translation>
    </message>
    <message>
      <source>{name} made a “{bid}”.</source>
      <translation>{name} ha vinto un «{bid}».</translation>
    </message>
    <message>
      <source>{name} now plays {card}.</source>
      <translation>Ora {name} gioca {card}.</translation>
    </message>
    <message>
      <source>{name} opened {suit}</source>
      <translation>{name} ha aperto a {suit}</translation>
    </message>
    <message>
      <source>{name} opened {suit} without knocking</source>
      <translation>{name} ha aperto a {suit} senza bussare</translation>
    </message>
    <message>
      <source>{name} passes.</source>
      <translation>{name} passa.</translation>
    </message>
    <message>
      <source>{name} picks packet {number}.</source>
      <translation>{name} sceglie il mazzetto {number}.</translation>
    </message>
    <message>
      <source>{name} plays {card} and says “{signal}”.</source>
      <translation>{name} gioca {card} e dice «{signal}».</translation>
    </message>
    <message>
      <source>{name} plays {card}.</source>
      <translation>{name} gioca {card}.</translation>
    </message>
    <message>
      <source>{name} plucks {card}.</source>
      <translation>{name} spizzica {card}.</translation>
    </message>
    <message>
      <source>{name} probably has {card}.</source>
      <translation>Probabilmente {card} ce l’ha {name}.</translation>
    </message>
    <message>
      <source>{name} said “{signal}” in {suit}</source>
      <translation>{name} ha detto «{signal}» a {suit}</translation>
    </message>
    <message>
      <source>{name} said “{signal}” in {suit}.</source>
      <translation>{name} ha detto «{signal}» a {suit}.</translation>
    </message>
    <message>
      <source>{name} says “{words}”.</source>
      <translation>{name} dice «{words}».</translation>
    </message>
    <message>
      <source>{name} scored {points}.</source>
      <translation>{name} ha segnato {points}.</translation>
    </message>
    <message numerus="yes">
      <source>{name} scores {n} points</source>
      <extracomment>{name} scores {n} point</extracomment>
      <translation>
        <numerusform>{name} accusa {n} punto</numerusform>
        <numerusform>{name} accusa {n} punti</numerusform>
      </translation>
    </message>
    <message>
      <source>{name} showed out of {suit} in trick {number}</source>
      <translation>{name} non ha risposto a {suit} nella presa {number}</translation>
    </message>
    <message>
      <source>{name} showed {card} to lead first</source>
      <translation>{name} ha mostrato {card} per uscire</translation>
    </message>
    <message>
      <source>{name} signalled more {suit} in trick {number}</source>
      <translation>{name} ha segnalato di avere ancora {suit} nella presa {number}</translation>
    </message>
    <message>
      <source>{name} signalled no more {suit} in trick {number}</source>
      <translation>{name} ha segnalato di non avere più {suit} nella presa {number}</translation>
    </message>
    <message>
      <source>{name} takes the trick.</source>
      <translation>Prende {name}.</translation>
    </message>
    <message>
      <source>{name} threw {suit} away</source>
      <translation>{name} ha scartato {suit}</translation>
    </message>
    <message>
      <source>{name} turns up {card}.</source>
      <translation>{name} scopre {card}.</translation>
    </message>
    <message>
      <source>{name} was dealt a hand poor enough to throw in</source>
      <translation>{name} ha avuto una mano da mandare a monte</translation>
    </message>
    <message>
      <source>{name} was dealt less than one point.</source>
      <translation>{name} aveva in mano meno di un punto.</translation>
    </message>
    <message>
      <source>{name} was dealt {accuso}, which is not listed</source>
      <translation>{name} ha {accuso}, che manca nell’elenco</translation>
    </message>
    <message>
      <source>{name}, after you</source>
      <translation>{name}, dopo di te</translation>
    </message>
    <message>
      <source>{name}, before you</source>
      <translation>{name}, prima di te</translation>
    </message>
    <message>
      <source>{name}, opposite</source>
      <translation>{name}, di fronte</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} di {count}</translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation>{number}%</translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation>
        <numerusform>{n} carta</numerusform>
        <numerusform>{n} carte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards are missing: {cards}.</source>
      <extracomment>{n} card is missing: {cards}.</extracomment>
      <translation>
        <numerusform>Manca {n} carta: {cards}.</numerusform>
        <numerusform>Mancano {n} carte: {cards}.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation>
        <numerusform>Resta {n} carta</numerusform>
        <numerusform>Restano {n} carte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days</source>
      <extracomment>{n} day</extracomment>
      <translation>
        <numerusform>{n} giorno</numerusform>
        <numerusform>{n} giorni</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} days in a row</source>
      <extracomment>{n} day in a row</extracomment>
      <translation>
        <numerusform>{n} giorno di fila</numerusform>
        <numerusform>{n} giorni di fila</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} deals</source>
      <extracomment>{n} deal</extracomment>
      <translation>
        <numerusform>{n} smazzata</numerusform>
        <numerusform>{n} smazzate</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} from each</source>
      <extracomment>{n} from each</extracomment>
      <translation>
        <numerusform>{n} a testa</numerusform>
        <numerusform>{n} a testa</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} losses</source>
      <extracomment>{n} loss</extracomment>
      <translation>
        <numerusform>{n} sconfitta</numerusform>
        <numerusform>{n} sconfitte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches could not be saved ({cause}). If you quit now, your latest moves in them are lost.</source>
      <extracomment>{n} match could not be saved ({cause}). If you quit now, your latest moves in it are lost.</extracomment>
      <translation>
        <numerusform>Non è stato possibile salvare {n} partita ({cause}). Se esci ora, perdi le tue ultime giocate.</numerusform>
        <numerusform>Non è stato possibile salvare {n} partite ({cause}). Se esci ora, perdi le tue ultime giocate.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches to go</source>
      <extracomment>{n} match to go</extracomment>
      <translation>
        <numerusform>Manca {n} partita</numerusform>
        <numerusform>Mancano {n} partite</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches were recovered.</source>
      <extracomment>{n} match was recovered.</extracomment>
      <translation>
        <numerusform>È stata recuperata {n} partita.</numerusform>
        <numerusform>Sono state recuperate {n} partite.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation>
        <numerusform>{n} giocatore</numerusform>
        <numerusform>{n} giocatori</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation>
        <numerusform>{n} punto</numerusform>
        <numerusform>{n} punti</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} positions wait for another try.</source>
      <extracomment>{n} position waits for another try.</extracomment>
      <translation>
        <numerusform>Hai {n} posizione da riprovare.</numerusform>
        <numerusform>Hai {n} posizioni da riprovare.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} times in 10</source>
      <extracomment>once in 10</extracomment>
      <translation>
        <numerusform>{n} volta su 10</numerusform>
        <numerusform>{n} volte su 10</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} times in 100</source>
      <extracomment>once in 100</extracomment>
      <translation>
        <numerusform>{n} volta su 100</numerusform>
        <numerusform>{n} volte su 100</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} tricks</source>
      <extracomment>{n} trick</extracomment>
      <translation>
        <numerusform>{n} presa</numerusform>
        <numerusform>{n} prese</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} were hard to find.</source>
      <extracomment>{n} was hard to find.</extracomment>
      <translation>
        <numerusform>{n} era difficile da trovare.</numerusform>
        <numerusform>{n} erano difficili da trovare.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} wins</source>
      <extracomment>{n} win</extracomment>
      <translation>
        <numerusform>{n} vittoria</numerusform>
        <numerusform>{n} vittorie</numerusform>
      </translation>
    </message>
    <message>
      <source>{order}, from row {row}, column {column}</source>
      <translation>{order}, dalla riga {row}, colonna {column}</translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation>{others} e {last}</translation>
    </message>
    <message>
      <source>{other} can wait. First lead {best} to draw out the 3, which makes your ace good.</source>
      <translation>{other} può aspettare. Esci prima con {best} per far uscire il 3 e affrancare il tuo asso.</translation>
    </message>
    <message>
      <source>{other} gives up help that this hand needs. {best} wins the deal more often.</source>
      <translation>{other} rinuncia a un aiuto che a queste carte serve. {best} vince più spesso la smazzata.</translation>
    </message>
    <message>
      <source>{other} has {card} as cover, and can wait. First throw {best}, which could win a trick.</source>
      <translation>{other} ha {card} a copertura, e può aspettare. Scarta prima {best}, che rischia di prendere.</translation>
    </message>
    <message>
      <source>{other} has {card} as cover, and can wait. Throw {best}: you cannot duck so well in that suit.</source>
      <translation>{other} ha {card} a copertura, e può aspettare. Scarta {best}: lì è più difficile andare sotto.</translation>
    </message>
    <message>
      <source>{other} is guarded, so it needs no saving yet, and can take a trick of its own. Play {best}.</source>
      <translation>{other} ha la sua scorta: non c’è fretta di salvarlo, e può fare una presa da sé. Gioca {best}.</translation>
    </message>
    <message>
      <source>{other} is sound, and {best} is only a little better.</source>
      <translation>{other} va bene, e {best} rende solo poco di più.</translation>
    </message>
    <message>
      <source>{other} may win, and a player with no {suit} can throw the ace of batons on it. Lead {best}.</source>
      <translation>{other} può prendere, e chi è piombo a {suit} può scaricarci l’asso di bastoni. Esci con {best}.</translation>
    </message>
    <message>
      <source>{other} would probably be captured. Give up the lead with {best}, which is worth nothing.</source>
      <translation>{other} verrebbe probabilmente catturato. Cedi la mano con {best}, che è una scartina.</translation>
    </message>
    <message>
      <source>{other} would probably win the trick, and count against you. Stay under with {best}.</source>
      <translation>{other} probabilmente prenderebbe, e resterebbe a te. Vai sotto con {best}.</translation>
    </message>
    <message>
      <source>{own} against {others}</source>
      <translation>{own} contro {others}</translation>
    </message>
    <message>
      <source>{path} could not be written ({cause}).</source>
      <translation>Impossibile scrivere {path} ({cause}).</translation>
    </message>
    <message>
      <source>{played} and {best} are equal here: either will do.</source>
      <translation>Qui {played} e {best} si equivalgono.</translation>
    </message>
    <message>
      <source>{played} costs no points, but partner would expect {best}.</source>
      <translation>{played} non costa punti, ma il compagno si aspetta {best}.</translation>
    </message>
    <message>
      <source>{points} of {goal}</source>
      <translation>{points} su {goal}</translation>
    </message>
    <message>
      <source>{points} with {choice}</source>
      <translation>{points} con {choice}</translation>
    </message>
    <message>
      <source>{ranks} of {suit}</source>
      <translation>{ranks} di {suit}</translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation>{rank} di {suit}</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds} s</translation>
    </message>
    <message>
      <source>{solved} of {count}</source>
      <translation>{solved} su {count}</translation>
    </message>
    <message>
      <source>{tally} solved</source>
      <translation>Risolti {tally}</translation>
    </message>
    <message>
      <source>{total}, out</source>
      <translation>{total}, fuori</translation>
    </message>
    <message>
      <source>{value} is not a card (rank A 2-7 F C R, then suit d c s b)</source>
      <translation>{value} non è una carta (valore A 2-7 F C R, poi palo d c s b)</translation>
    </message>
    <message>
      <source>{value} is not a decision</source>
      <translation>{value} non è una decisione</translation>
    </message>
    <message>
      <source>{value} is not a signal (choose {choices})</source>
      <translation>{value} non è un segnale (scegli tra {choices})</translation>
    </message>
    <message>
      <source>{value} is not an accuso</source>
      <translation>{value} non è un’accusa</translation>
    </message>
    <message>
      <source>{value} is not known to this version</source>
      <translation>questa versione non conosce {value}</translation>
    </message>
    <message>
      <source>{won} won ({shared} shared), {lost} lost</source>
      <translation>vinte {won} (alla pari {shared}), perse {lost}</translation>
    </message>
    <message>
      <source>{won} won, {lost} lost</source>
      <translation>vinte {won}, perse {lost}</translation>
    </message>
    <message>
      <source>“{signal}” cannot have gone with {card}: {cause}.</source>
      <translation>Non si può aver detto «{signal}» giocando {card}: {cause}.</translation>
    </message>
    <message>
      <source>“{signal}” needs another card of the suit</source>
      <translation>Per dire «{signal}» devi avere un’altra carta del palo</translation>
    </message>
    <message>
      <source>“{signal}” needs your last card of the suit</source>
      <translation>Puoi dire «{signal}» solo con l’ultima carta del palo</translation>
    </message>
    <message>
      <source>“{signal}” shows more {suit}, but no 3, 2 or ace.</source>
      <translation>«{signal}» vuol dire che ha altre carte di {suit}, ma nessun pezzo (3, 2 o asso).</translation>
    </message>
    <message>
      <source>“{signal}” shows the last card in {suit}.</source>
      <translation>«{signal}» vuol dire che è la sua ultima carta di {suit}.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} asks their partner for the best card of {suit}.</source>
      <translation>«{signal}»: {name} chiede al compagno la migliore carta di {suit}.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} asks you to play your best card of {suit}, and to return the suit.</source>
      <translation>«{signal}»: {name} ti chiede la tua migliore carta di {suit}, e di tornare al palo.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} has more {suit}, but not the top ones.</source>
      <translation>«{signal}»: {name} ha ancora {suit}, ma non le carte migliori.</translation>
    </message>
    <message>
      <source>“{signal}”: {name} has no more {suit}.</source>
      <translation>«{signal}»: {name} non ha più {suit}.</translation>
    </message>
    <message>
      <source>“{text}” is not a card.</source>
      <translation>«{text}» non è una carta.</translation>
    </message>
    <message>
      <source>“{words}”</source>
      <translation>«{words}»</translation>
    </message>
  </context>
</TS>
