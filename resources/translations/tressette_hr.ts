<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hr" sourcelanguage="en">
  <context>
    <name>tressette</name>
    <message>
      <source>"{found}" is not allowed here; the rules impose "{expected}"</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;About Tressette</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Accusi</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Full Screen</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Game Log</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Import Deck…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Last Trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Learn to Play…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Mute</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;New Match…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Preferences…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Rules and Keys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Score Sheet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Unfinished Matches…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Where Are the Cards?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>1st</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>2nd</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>3rd</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>3s, 2s and courts, ⅓ each</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>4th</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>5th</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>6th</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>7th</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>8th</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A busso asks for the best card, and {card} tells partner that there is none higher.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A cappotto wins the match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A cup is allowed, and you will play one in a moment. First try the marked card: no harm will come of it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A deal number is a whole number of at most {digits} digits.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A deck needs forty frames, and this grid has {count}. Add rows or columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A finished trick stays for</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A first discard rejects that suit. Do not lead what your partner throws; lead what the opponents throw.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A folder or a zip with a picture for each card,
or one picture with all the cards in rows.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A grid can have {limit} frames at most, and this one has {count}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A hand under one point may be thrown in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A higher card may take it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A higher coin, but not one of your winners: the 6.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A likely deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A match that you leave for another is kept here until you finish it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A monte!</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A new deal. Cards speak too, when you cannot follow suit. Your first discard tells your partner not to lead that suit. But two low cards of one suit, in the right order, ask for it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A picture could not be converted. Nothing was changed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A player is out at</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A player who has 51 at the end of a deal is out. The match ends there, and the lowest total wins. Equal lowest totals share the win.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A player who scores all 21 points of a deal has made a sola, and does not add them. Instead, each of the others gets 21.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A player who takes a trick wins at once if, after both have drawn, their total, accusi and whole points taken reach the target. Nobody scores the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A side loses its accusi unless its cards and the last trick make a whole point. This also holds when a side goes out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A side that takes a trick wins at once if its total, accusi and whole points taken reach the target, even if the other side has more. Nobody scores the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A side that takes all ten tricks wins the match at once, whatever the score.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A signal is no use when the others have none of the suit, when your partner is known to have none, or on the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A trend shows from {count} on.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>About Tressette</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accusi</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accusi +{points}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accusi are announced</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accusi are announced for everyone when the first trick ends, and the card just played still counts. They add up, and one card may serve in two. The suits are named, so everybody learns where those cards are.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accusi count only with a point in cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accusi score</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accusi that are not declared score nothing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ace of batons</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Aces</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add {worth} to the others</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Adjust Grid…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>After</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>After each trick the winner draws a card, and then the other player does. Every card drawn is shown to both, so a good memory pays.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>After that, each card that you draw scores every combination that it completes in your hand. So three aces score 3, and drawing the fourth while you still hold them scores 4 more.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>After the first trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>After {worse}, more points fall on later leads that nobody can follow.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All files</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All forty cards were recognised.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All games</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All levels</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All matches</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All these games use the Italian pack: forty cards in four suits. No suit outranks another, and there are no trumps.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Also on offer: {files}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Always</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Always add to the others</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An ace is worth one point, each 3, 2 and court card a third, and the last trick one more point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An ace is worth one point. Each 3, 2 and court card is worth a third of a point. The 4, 5, 6 and 7 are blanks, worth nothing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An ace is worth three times as much as the cards that beat it. Keep your 3s and 2s to catch aces.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An arrow marks the card that was led, and a crown the one that is taking the trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An opponent is winning the trick, and {card} is too good to give away.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An opponent knocked: play low.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Animation speed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Announce your accusi</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another Game…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Another program is using it. It appears here as soon as it is free.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Answer a busso</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Answer the busso.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Answers the busso, which asked for the best card in {suit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Anticlockwise</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Any card will do here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>As Match Records (zip)…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>As a Spreadsheet (CSV with Commas)…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>As a Spreadsheet for Italian or Norwegian Excel (CSV with Semicolons)…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>As a discard, {card} gives partner the wrong signal about its suit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>As in Dalmatia and Istria: clockwise, and best with Triestine cards.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>As the system</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ask about another player’s card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ask for a hint</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>At any time</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Back</source>
      <comment>of a card</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Back to the Table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Back: {origin}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Batons were led, and the knave is winning. One of your batons can beat him.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Begin to ask for coins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Being stuck on lead</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Best</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Best
streak</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Between {played} and {best} it is too close to call.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Blue felt</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Blunder</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Bottom margin</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Busso</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Busso asks for your best card of the suit, even when that is the ace. Trust your partner.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Busso may be said with any lead. Volo needs your last card of the suit, and striscio needs at least one more.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Busso opens a suit, and asks for an honour that you lack. Always knock from four or more cards with the 3 or the 2, so that silence denies them. You may also knock from three such cards, or from five with the ace.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Busso, volo, striscio and discards: talking to your partner.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>By each on their own turn</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>By game and level</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>By number: A 2 … F C R</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>By number: R C F … 2 A</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot be read</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot save in {folder} ({cause}). Nothing was changed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cannot save in {folder} ({cause}). You can play on, and the game keeps trying; Save As keeps this match elsewhere.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cappotti</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cappotto</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cappottone</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Card &amp;Counter</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Card back</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Card points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Card table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Casual</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Catch the ace.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cause</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Chart of expected points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Chart: {figure}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Check it, then confirm below.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose Folder…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose Zip or Sheet…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a Folder of Cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a Zip or a Sheet of Cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose another game or level above.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose how your sola is scored.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose one of the first ten cards, from the left</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose the first or the last card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Claim the rest, when none of your cards can be beaten</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Clear</source>
      <comment>name of a deck</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Clear History</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Clear History…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click Busso or press {key}, then lead the 5 or 6 of coins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click a card twice to play it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click a heading to change it, or two cards to swap them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click it, or drag it to the middle. In Preferences you can ask for a second click to confirm.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click the 3 of coins. Or choose it with the arrow keys and press Enter.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click the table to cut short the dealing or a pause.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click {signal} or press {key}, then lead a sword.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Clockwise</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Clockwise, the player on the dealer’s left leads, and the deal passes to the left.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Clues</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Coins were played first, and the king is the best so far. But your little 3 is stronger than any king.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Columns</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Combinations that score, and what they give away.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Complete your sola.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Contents</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Continue</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Continue My Match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Copy</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Copy the Match Record</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Corner indices</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cost a deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cost of
mistakes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cost of mistakes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Counts one third</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Court cards, 2s and 3s</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cups were led, and you hold two cups. See what happens if you break the rule.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Current streak</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Damaged, or not the shape of a card: {files}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dark</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dashes: all cards open.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Date</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal</source>
      <comment>column of deal counts</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal</source>
      <comment>heading of a column</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal Again</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal number</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal to review</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal {count}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal {count} of {deals}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal {count}. You are the dealer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal {count}. {name} is the dealer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deal {deal}, trick {trick}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dealer</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dealing and play go anticlockwise. The first dealer is drawn by lot, and the deal then passes to the right. Where the house rules say clockwise, read left for right.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deals
reviewed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deals are never rigged, and the computer never sees a hidden card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decks found</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Declare</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Declare my accusi for me, where the rules ask for it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Declare your accusi before you play, or lose them</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>Delete all {count} matches in your history, and their statistics? This cannot be undone.</source>
      <extracomment>Delete the {count} match in your history, and its statistics? This cannot be undone.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>Delete this unfinished match? This cannot be undone.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Direction of play</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Discard the worst</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Discard, and keep your best card for the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Discards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Do not put a player out if that ends the match while you are behind.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Do not put a player out while you are behind.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Done</source>
      <comment>a lesson</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drag the lines or set the numbers until each frame holds one card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drawing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drop a deck here</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>During a match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each for themself. Take the fewest points, or take them all for a sola.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each player is dealt ten cards. The other twenty lie face down as the stock.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each side adds up its points and drops the fraction, so the cards and the last trick always give 11 in all. For example, 6⅓ and 5⅓ score 6 and 5.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each suit has ten cards. For the numbers 2 to 7, count the symbols; the mask on the 3 of batons is only ornament. The ace is the 1, and is so richly drawn that it is worth a good look.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Either 11 or 1. With 1, a deal and a sola are worth 11 instead of 21.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Either the match ends, or the others play on until one is left. If the last players go out together, the lowest of them wins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Enter or leave full screen</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every card is under its own suit and rank</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every court card beats the numbers 4 to 7. Look for the rider on his horse.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every point is yours</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every point to {name}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every table has its own customs. You can set these in Preferences.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every trick is yours</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every trick to {name}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Everyone drops their fraction. We start from this, because it is the only reading in which a single third stops a sola and leaves 20.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Everyone followed suit, and the 3 takes the trick. The player on your right leads again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Everyone plays one card in turn, anticlockwise. The four cards make a trick, and the strongest card of the first suit played takes it. The player opposite is your partner.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Expected points for each card.
● is yours; the raised one is best.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Expert</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>Export {count} Matches</source>
      <extracomment>Export {count} Match</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>Fast</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Feats</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Feed your partner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Figure shown in the chart</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Find your napoletana, and lead one of its cards.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Finish the signal.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Finished matches, newest first</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>First lead of the match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>First place is shared, so another deal is played.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Five tricks out of five! Busso asks for the best card and a return, volo says “my last”, and striscio says “I have more, but not the top ones”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Follow suit with your weaker cup.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Follow suit, with the 3 or the 2 of coins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Following suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>For once, the ace of batons is a card that you want to take yourself.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Forced</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Found</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Found the deck “{name}” in {files}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Four play, and partners sit opposite. A pair counts its tricks together, keeps one total and makes a sola together. The match ends when a pair is out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Four suits, and why a 3 beats a king.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fraction dropped</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fractions are dropped. The first player to have 21 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fractions, to the last trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Free software under the MIT licence. Built with Qt {version} and PySide6, under the LGPL.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From here on, you take {points}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From here on, {side} takes {points}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From two to eight. Three play without the 4 of cups, six without the 4s, and seven without the 4s and the 5 of cups. Two play with a stock, as in Tressette for two.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From {first} on {start} to {last} on {end}. Lowest {lowest}, highest {highest}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Game</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Game log</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Games</source>
      <comment>won in a series</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gap across</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gap down</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>General</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Get rid of a baton that could capture the ace.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Get rid of a card that carries points or could win a trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Getting worse</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Give a signal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Give the ace of batons to somebody else.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Give your partner as many points as you can.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Go On Anyway</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Go out in mid-deal on reaching the target</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Go to the home screen</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Go to the next mistake</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Go to the previous mistake</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Going over your play…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Green felt</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Have another try</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Head to head, drawing from a stock after every trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Help used</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Here is the surprise: the 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Here is your chance: a mere 7 of cups is led. Your knave is the strongest cup left, and it is worth a third.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>High cards are a danger now, because they win tricks. An ace is winning this one, so here is a chance to lose one of yours.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hint</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hints</source>
      <comment>help used in a match</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>History</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>History and &amp;Statistics…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>History and Statistics</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>History…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Home</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>House Rules…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>House rules</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>House rules of {game}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How a sola is scored, as described above.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How the last trick is scored, as described above.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hunting aces</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>I have more of the suit, but not the top ones</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>If the holder of the 4 of coins opens the match, they may lead any card, and they deal the second deal.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>If the maker’s total was 21 or more before the deal, they may choose to take 21 off it instead. That is the usual choice.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import Deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import a deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import these pictures as they are</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import would ask you to confirm: {question}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Import…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Improving</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In Traversone</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In most games, yes. Here the 3, the 2 and the ace all beat the king.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In pairs, a trick that your partner takes is yours too. Give it blanks, and keep your points for the opponents’ tricks.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In the review</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Inaccuracy</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Instant</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It adds {worth} to each of the others.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It adds {worth} to the other pair.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It beats the cards so far, and may hold.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It beats the cards so far.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It has few points, but should do better than new cards.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It holds more than {limit} files. Choose one with just the deck in it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It is one game all, and la bella decides.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It is played with Triestine cards. File &gt; Import Deck can put pictures of your own pack on the table.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It is the only card you can play.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It is worth {points}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>It is {n} games all.</source>
      <extracomment>It is {n} game all.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>It leaves partner on top.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It lets the trick go, points and all.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It lets the trick go.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It puts points on partner’s trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It takes the trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It takes {worth} off the total.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It wins the trick for certain.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Its folders go more than {limit} deep. Choose one with just the deck in it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Its maker chooses</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Judged from the play so far. The coach sees no more than you do.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep</source>
      <comment>a poor hand</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep a high card back to stop the sola.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep a low card beside a 2 or an ace. Left alone, it must be played when the 3 is led.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep a way out</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep a winner with which to reach your long suit, and remember the last trick. With a poor hand, make sure of one whole point first.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep that for now. Striscio describes your swords, so lead one of those.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kept back, it comes home {odds}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kept back, {card} comes home {high}; played now, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kept back, {card} counts against {whom} {high}; played now, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kept in hand, {better} may have to capture {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>King, knight and knave are the court cards. Where they carry a letter, it is R for re, C for cavallo and F for fante.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Knock in a long, strong suit, to draw partner’s best card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Knock in your long, strong suit: coins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>La bella</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Language</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Last trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Last trick</source>
      <comment>of a deal, which scores</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lately</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lattice</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead a card that nobody can beat.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead a low baton to drive out the ace.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead a suit that an opponent has thrown away.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead either card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead low in a suit where somebody holds a higher card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead the card that cannot lose.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead the card that gives the lead away.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead the card that is surest to lose.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead the suit that your partner kept.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead the weakest card in your hand.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead your last coin.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead your longest suit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lead your stronger sword.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Leads {suit}, as partner asked.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Learn to Play…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Learn to play</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Leave</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Leave the review</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Left and Right choose a card, Enter plays it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Left margin</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Length of a match of {game}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lesson {number} of {count}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lesson {number} of {count} finished</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Let the Computer Play My Cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Level</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Levels apply from the next match, names at once.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Light</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Line: expected points. ◆ Mistake.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Liscio</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Liscio and piombo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lose this one now, and keep winners for the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lose with high cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lost</source>
      <comment>a match</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lost for want of a point</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lovely!</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, all {n} of your choices were sound.</source>
      <extracomment>Luck apart, your one choice was sound.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>Luck apart, you made no mistake.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>Luck apart, {n} mistakes cost you about {points} points. The main cause was “{cause}”.</source>
      <extracomment>Luck apart, {n} mistake cost you about {points} points. The cause was “{cause}”.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>Majolica</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Make sure of one whole point, or your side’s accusi are lost.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Many tables say liscio for striscio, and piombo for volo. You can choose the words in Preferences.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Matches</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Matches won</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mind the batons</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mind the score: with {first}, you win the match {high}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mind the score: with {first}, {side} wins the match {high}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mistake</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mixed</source>
      <comment>levels</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mouse and keys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Move things along</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mute</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>My deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Name</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Name of the deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Napoletana of {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Neapolitan</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nearly the same picture, so a card may be there twice: {files}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Never</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>New Cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>New cards should do better than these.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Next Deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Next Lesson</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Next card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Next mistake</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Next trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No ace, 2 or 3 is left in another hand.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No card was played.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No finished matches yet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No opponent can beat it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No other card does better, but it is close.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No pictures were found. Cards can be PNG, JPEG, GIF, BMP or SVG files; links are not followed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No rule book that we found settles how the last trick counts in Traversone, so you may choose.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No sola: the points count</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No such matches yet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No undo or hints</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No unfinished matches</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No {suit} left.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nobody can follow in cups, so even the 4 would win, and the ace of batons could be thrown on it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>None of your cards can be beaten</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Normal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not on this sheet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not that one. Look for the suit in which you hold the ace, the 2 and the 3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nothing has been removed from the history’s file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nothing still out beats it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Now</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Now for the other end of the order. The low numbers hold no surprises: 7 beats 6, and 6 beats 5.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Now go back to losing, for the ace of batons is still out. Choose with care: nobody else has any cups left.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Now it is your partner who says busso, in cups.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Numbered &amp;Deal…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Numbered Deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Off by default.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Oh no!</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>On by default.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>On one’s own turn, they count only if declared just before one’s first card, so silence proves nothing. The table declares yours, unless you turn that off in Preferences.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>On the eastern Adriatic the game goes clockwise, to 41. Each player declares accusi just before their first card, and there is no volo. Choose Trešeta when you start a match to play it so.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One card back or forward</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One player has every point so far: try to stop the sola.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One player takes all ten tricks.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One player took every trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One point for the ace and a third for the 3: this trick brings your side 1⅓.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One side takes all ten tricks.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One third in somebody else’s tricks stops a sola. The player who tried then scores 20, and the others nothing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One third is all it takes. The sola is stopped, and every point that your rival has taken now counts.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One to go. In Traversone the last trick is worth a third, and a sola needs that third too.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One trick back or forward</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only one rule limits what you may play: if you hold a card of the suit that was led, you must play that suit. This is called following suit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only the last of the deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only whole points count, and {better} completes one more often than {worse}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only whole points count, and {worse} completes one more often than {better}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only whole points count, so each side drops its fraction. Your 7⅓ becomes 7, and their 4⅓ becomes 4.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only {name} can have {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open Preferences</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open a Match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open a saved match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open these pages</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open your longest suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Opens {suit} in silence, so it is not a suit to knock in.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Opponents</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Order</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Order of the cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Order of the ranks</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Order of the suits</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Order of your hand</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Other</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Other aces</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ouch!</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ouch! The player on your right takes 11⅓ points in a single trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Out</source>
      <comment>eliminated</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Panels and dialogs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner</source>
      <comment>on a name plate</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner asked for a suit, and {card} neither returns it nor takes a sure trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner does not expect {card} to be led while it can be caught.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner expects a long suit to be opened, and {card} is from a short one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner is winning the trick: put no points on it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner is winning the trick: put points on it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner knocked: play your best card of the suit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partner threw that suit away, and does not expect {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partners agree on what their signals promise. The computer keeps to these conventions, and expects them of you. The honours are the 3, the 2 and the ace.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partners may not discuss their cards. But whoever leads may say one of three words: busso, volo or striscio. The opponents hear it too.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partners sit opposite and count their tricks together. The ace of batons is an ordinary ace, and the last trick takes the fractions, so every deal is worth 11. A pair that takes all 11 gives them to the other pair instead. The first pair to reach 21 loses.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Partners sit opposite each other, and everyone is dealt ten cards. Each side tries to take the valuable cards in its tricks, and to win the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Piacentine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Piombo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Place the Grid Yourself…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Plan the ending</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a card</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play</source>
      <comment>a game</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play</source>
      <comment>tab of the preferences</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play It Anyway</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play On from Here</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play This Deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play a Match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play a card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play a coin that leaves the trick to your partner.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play a forced card for me</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play a match to the end and it is kept here, ready to review, with your statistics.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play a numbered deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play and say “{signal}”</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play in two pairs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play it again</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play la Bella</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play the chosen card, or cut a pause short</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play the highest card that still loses.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play the highest card that still loses. If you must win, win with your most dangerous card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play to</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play with these cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play your best card of this suit, and return it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play your best card, even the ace. If you win, take your sure tricks and then return the suit. When an opponent knocks, play low.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play your highest cup that still loses.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play your last card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play {card}, and say “{signal}”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Play {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Played</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Played now, {card} comes home {high}; kept back, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Played now, {card} counts against {whom} {high}; kept back, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Played now, {worse} is captured {odds}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Players</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Playing by keyboard</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Playing well</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Points
a deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Points a deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Points for the ace of batons</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Position in the deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Preferences</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Preferences…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Preview of the deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Previous card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Previous mistake</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Previous total</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Previous trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Progress of the analysis</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Progress through the lesson</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Put aces and court cards on tricks that your partner is sure to win, and blanks on the others.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Quit Anyway</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Quit Without Saving?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Quit the game</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rank of column {number}: {rank}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rank order</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Re&amp;play This Deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Re&amp;view</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Read down your side’s column. Three aces make 3. Ten cards at a third each make 3⅓. The last trick makes 1. Together that is 7⅓.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Read the discards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Read the trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reading the cards…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reduce motion</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rematch</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remove</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remove Deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remove the deck “{name}”? The files you imported it from are not touched.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remove this deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rename</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rename Deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rename this deck</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Replace</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Replay this deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Resume</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Return partner’s suit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Return your partner’s suit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Review</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Review</source>
      <comment>title</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Review Match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Review the deals played</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Review your deals in two matches or more, and the chart shows what your mistakes cost.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Right margin</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rules</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rules and Keys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rules apply from the next match. The one in progress keeps its own.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rules…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Running &amp;Points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Running a suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Safely home. When the deal is counted, accusi add 6 points to your side’s score and 3 to theirs. To see them again during a deal, choose Accusi in the View menu.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save &amp;As…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save As…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save low cards for giving the lead away. Never lead a suit that nobody else holds.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save the Match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save the match to a file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Say busso if it has the 3 or the 2. Avoid opening a lone card, or a suit of two weak ones.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Say “{signal}” with the card that you lead</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Score</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Score sheet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Scores</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Seat 2, after you</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Seat 3, your partner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Seat {number}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>See the Result</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>See the accusi</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>See the last trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>See the score sheet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>See your history and statistics</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Shared win</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show Me</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show all hands</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show both cards played on in a likely deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show each card’s points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show or hide the card counter</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show or hide the game log</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show or hide the running points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Signals</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Signals are allowed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Skip to the Result</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Slate felt</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Slow</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>So far you have won {n} games</source>
      <extracomment>So far you have won {n} game</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>So far your partner thinks that you do not want coins. The second card changes the message.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sola</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sola!</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sola! With a total below 21, you would simply add 21 to each of the others. Yours is 30, so you may take 21 off your own instead. That is the usual choice, but either will do here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sole</source>
      <comment>plural of sola</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Some combinations score just for being dealt to one player. The ace, 2 and 3 of one suit make a napoletana, worth 3 points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Some hands score just for being dealt. Such a combination is called an accuso. The ace, 2 and 3 of one suit make a napoletana, worth 3 points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Somebody else has the lead again. That is Traversone: play the highest card that loses, throw your worst cards when you cannot follow suit, and keep low ones to escape.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Something went wrong</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Spare your partner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Spreadsheets (*.csv)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stars</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start</source>
      <comment>totals before the first deal</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start Again</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start with your lowest coin, the 4.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Started</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Statistics by game and level</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Still out</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stock</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stop the sola.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Stramazzo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Strength</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Striscio</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Striscio and volo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Striscio promises more cards of the suit, and no honour.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Strong</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Strong as it is, it is not a sword, so it would lose. Keep it for a trick in coins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Strongest first: 3 2 A R … 4</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Subtract whenever allowed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Suit of row {number}: {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Suppose that the {suit} lie like this. {hands}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Swords were led and you have none, so you may play any card. But there are no trumps: a card of another suit never wins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Swords were led and you have none. In Traversone that is good luck: you may play any card, and it cannot win.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Table top</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take It Back</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take a trick, or a cappotto would lose the match.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take back a signal or a choice, or put away what you looked up</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take back your last decision</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take every point in Traversone, then stop a rival who tries.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take it back?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take the trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take {worth} off my total</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Take {worth} off our total</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Takes all the fractions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Thank you!</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That cannot be imported</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That card can be beaten. The rest of your napoletana cannot.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That card might win. A 4 loses to every other card of its suit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That cost you only a third. Now you must lead, and this is what low cards are kept for.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That is allowed, but it cannot win here and may be useful later. Throw a 4, 6 or 7.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That is allowed, but the knight would be lost for nothing. Give up the 5 instead.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That is every trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That is not a sword. Look in your hand for the two cards shown here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That is the right card, but not the signal for it. Play it again without one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That is the right card. Choose {signal} first, then play it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That is what a busso is for. Together you have caught the ace, and all the coins that are left are yours.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That suit can be run from the top, and {card} may lose the lead.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That was your weakest. With no 3, 2 or ace in the trick, the king takes it, so the player on your right leads.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That wins too, but leaves you with the 3, which can never lose a trick in coins. Spend it now, while the trick is cheap.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That would beat your own partner. The trick belongs to your side already, so keep your 3 and 2 for later.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That would give away a third, and your best hope for the last trick too. Throw the blank.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>That would win, and in a real deal you might take your coins first. For now, practise the return: lead your cup.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 2 beats the ace, so the trick and its points would be yours.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 2 falls under your 3. Your ace and king are now the strongest batons left.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 2 of batons beats that card, and your sola would be gone. Start from the top.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 3 is the strongest card, then the 2, then the ace. This is a whole suit, from strongest to weakest.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 4, 5, 6 and 7 are worth nothing: they are the blanks. Now join a deal that has three tricks to go.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 5 is worth nothing. Your ace is a whole point, and this is its chance to get home safely.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 5 loses, but so does the king. Be rid of the king, and keep the 5 for a harder moment.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 6 is weaker than the king. Try the marked card, the one with three coins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The R&amp;est Are Mine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The Rest Are Mine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The ace beats that card. The 3 has gone, so your 2 is now the strongest coin.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The ace of batons</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The ace of batons is worth 11 points. The other aces are worth one, and each 3, 2 and court card a third.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The ace shows only one cup, but it is the third strongest. Look for a 4.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The ace, 2 and 3 of one suit score 3 points, as do three aces, three 2s or three 3s. All four score 4. Those that you are dealt are announced when the first trick ends.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The archive is damaged or incomplete.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The archive is larger than the limit of {limit} MB.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The archive is protected by a password. Unpack it, then choose the folder.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The archive is unsafe: the path {name} leads out of its folder.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The archive is unsafe: {name} is a link to another file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The archive unpacks to more than the limit of {limit} MB.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The archive uses an unusual compression. Unpack it, then choose the folder.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The book</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The busso shows length in {suit}, with an honour. It asks for partner’s best card, and for the suit back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The cards keep their order and their values, with one exception. The ace of batons is worth 11 of the deal’s 21 points. And you have been dealt it!</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The chart begins with your second match.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The classic: you and a partner against two, with signals and accusi.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>The coach has gone over {count} deals.</source>
      <extracomment>The coach has gone over {count} deal.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>The computer players are at their full strength.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The computer would choose {choice}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The damaged file is kept as {kept}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The deal’s first lead stands for a busso: take any sure tricks, then return that suit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The deck’s own</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The default is “{value}”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The figures are the points that you can expect, accusi included.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The figures are the points that you can expect.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The figures are the points that you can expect. Fewer is better.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The files do not say for sure which card is which. Correct the headings, then confirm below.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The first lead stands for a busso: it asks for {suit} back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The first side to have 21 at the end of a deal wins. If both have, the higher total wins. If they are level, another deal is played.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The frames are not the shape of upright cards. Check the numbers of rows and columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The game stopped while starting sound last time, so sound is now muted.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The game upside down: take as little as you can.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The hand is strong enough to try for a sola.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The history cannot be read</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The history could not be cleared: its file cannot be written.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The history is busy</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The history was damaged.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The house rule for the sola has four settings.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The import was cancelled.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The imported decks in {folder} cannot be read ({cause}).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The king is the strongest sword on the table, so it takes the trick. Playing another suit, as you did, is called discarding.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The knight beats the knave. You know the order now: 3, 2, ace, king, knight, knave, 7, 6, 5, 4.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The last trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The last trick counts one third, which makes a deal worth exactly 21. Everyone drops their fraction.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The later half is held against the earlier.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The losers made less than a point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The losers take a trick, but less than one point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The maker never subtracts. This is the oldest form.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The match could not be deleted ({cause}).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The match ends</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The match goes on</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The match lasts</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The match score</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The opponents took that one, but got nothing from you. Now they lead batons, and you kept just the card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The order of the two discards asks for {suit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The other players react to the play</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The other three are the court cards. The king wears a crown, the knight rides a horse, and the knave goes on foot. Their letters are R, C and F, for re, cavallo and fante.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The others are playing out the match…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The others drop their fractions, and the winner of the last trick scores all the rest. It then takes a whole point, or the last trick, to stop a sola.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The others play on</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The pictures are damaged, or are not the shape of upright cards.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The pictures cannot be saved in {folder} ({cause}).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The player after the dealer</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The player on the dealer’s right leads any card. The others must follow suit if they can, and otherwise play any card. Nobody has to try to win.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The player on your left has announced the 2 of that suit, and could catch your ace with it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The player on your left is stuck with 1⅓ points, and your king is gone.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The player on your left scores 3 as well. But an accuso has a price: now everyone knows where these three 2s are.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The points to expect are {figures}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The record of this match could not be read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The rest are yours</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The right suit, but keep your high coins for later. Knock with the 5 or the 6.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The same dealer deals again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The same number gives the same cards on every computer. Copy it for a friend, or type another to start a match with that deal.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The second half is to lead the suit back. You have just one cup left, so you may say volo with it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The sheet is read as {order}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The sheet, with the grid drawn on it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The sola</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The strongest card of the suit led takes the trick, and its player leads to the next.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The table will not let you, and it dims the cards that you may not play. So a cup it must be, and no cup beats the 3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The target was reached in mid-deal.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The thirds on later tricks in {suit} fall better with {better} than with {worse}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The total that puts a player out at the end of a deal.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The total that wins the match.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The trick in play</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The trick is yours! Whoever takes a trick plays first to the next one. That is called leading.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The trick is yours. When the first trick ends, everyone’s accusi are announced. The table does it for you, so you can never forget one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The two pairs share the win</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The two scores always add up to 11, and the first side to reach 21 wins the match. So bring your aces home, catch theirs, and fight for the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The unfinished matches cannot be read</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The {suit} are worth keeping.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The {suit} can be run from the top.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Them</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is a napoletana in your hand. You need not save it: accusi count from the ten cards as they were dealt.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no back, so the game’s own is used.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is the 3 of batons. Ask with low then high on your partner’s tricks, and do not lead the suit that your partner threw first. The computer signals this way, and reads you this way.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There was no choice.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These apply at once.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These are named on the score sheet, but earn no extra points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These pictures do not make a deck. Name them by rank and suit, such as 1d.png or re_di_coppe.jpg.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These preferences had values that cannot be used and were reset: {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Thinking…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Thirds and the last trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This copy was installed without its fast, compiled part, so Strong and Expert play below their best.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This discard asks partner not to lead {suit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This is a separate match. Yours is kept under File &gt; Unfinished Matches.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This is andare a monte. Before the first lead, a player who was dealt less than one point may ask for new cards, and the same dealer deals again. Nobody learns of a poor hand that is kept.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This is my last card of the suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This is the moment to shed {better}: kept back, it counts against {whom} {odds}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This time the player on your left has won all seven tricks. Three more, and it is a sola. To stop it, somebody else must take at least a third of a point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This trick brings in more points with {better} than with {worse}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This trick brings in more points with {worse} than with {better}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This trick reaches the target and wins the match.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Three aces, three 2s or three 3s are also worth 3 points. All four of them are worth 4.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Throw a card that is worth nothing.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Throw away a weak card: a 4, 6 or 7.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Throw away your most costly card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Throw the deal in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Thrown in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Top margin</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Total</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Traversone</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Traversone for {players}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Traversone has one great escape. Take all 21 points of a deal and they do not count against you: everyone else ends up 21 worse off than you. This is the sola.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Traversone in pairs</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Traversone turns the game upside down: points are bad. There are no partners, signals or accusi. When somebody reaches 51, the lowest total wins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Trend</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tressette</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tressette and its family against the computer. It never uses the network.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tressette for two</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tressette is already open in another window. Decks can be changed only there.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tressette is already open in another window. You can play here too: a match that you leave is kept under File &gt; Unfinished Matches.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tressette matches</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Trešeta</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Trick {count}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tricks</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tricks are played as in Tressette, but points are bad. There are no partners, accusi or signals.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tricks, with the grades of your cards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Triestine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Truncated, so part of the picture is lost: {files}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Try Again</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Try to play the 3 of coins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Turn the sound off or on</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Turn this off to allow only busso and striscio.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Turn this off to play in silence.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Turn this off to score only the cards taken and the last trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tutor: offer to take back a costly card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Undo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Undo</source>
      <comment>help used in a match</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Undo and hints</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unfinished Matches</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unknown</source>
      <comment>level</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Until the target is reached</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Us</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use This Grid</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Use what you have heard. An opponent holds these cards, and two of them are waiting for your aces.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Usually you would be glad to lose. But this is your last chance to win a trick, and you need one with a third in it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Value</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Victory!</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Vine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Volo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Volo is one of the signals</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Volume</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Walnut</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Was It the Right Card?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Watch for a sola</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Watch the Next Deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Watch the totals</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Weakest first: 4 … R A 2 3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Welcome! Tressette is played with forty cards in four suits. Your ten are at the bottom of the table.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What Did Partner &amp;Mean?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What did partner mean?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What the cards are worth, and how a deal is counted.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What you must play, and what you may.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What you said</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What your mistakes cost, by cause</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What {name}’s cards say</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>When a player is out</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>When the cards overlap</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>When to knock</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>When to say nothing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>When to slide</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>When you cannot follow suit, throw the ace of batons first, then other aces, 3s and 2s.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>When you lead, click the signal and then the card. Or right-click the card.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Where are the cards?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>While one player has every point, keep a winner. Take one third, then give that player all the rest. With a hand of top cards, try for the sola yourself.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whoever holds the 4 of coins</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whoever leads to a trick may say one word with the card. Everybody hears it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whoever takes every point simply scores them all.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whole points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Why not {card}?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Win with your most dangerous coin.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Wine-red felt</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With a fixed number of deals nobody goes out, and the lowest total wins. Equal lowest totals share the win.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With a fixed number of deals the target plays no part, and the highest total wins. If the leaders are level, another deal is played.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With a hand of top cards, go for the sola. When a rival tries, keep one winner and take one third. That was the last lesson: you are ready for a real match!</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With a high enough total, the maker sees both results and picks one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With a high enough total, the points always come off it. Otherwise they go to the others.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With a partner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With a poor hand, make sure of one whole point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With all cards open, perfect play from your first card scores {points}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>With all cards open, {card} makes {n} points more.</source>
      <extracomment>With all cards open, {card} makes {n} point more.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>With the mouse</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With the sola</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With your cards, the computer scored {points}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {card}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {first}, you are later stuck on lead, collecting the discards, {high}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {first}, you make a sola {high}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {first}, you take {thing} {high}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {first}, you win about {high} tricks in {suit}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {first}, {side} is later stuck on lead, collecting the discards, {high}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {first}, {side} makes a sola {high}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {first}, {side} takes {thing} {high}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {first}, {side} wins about {high} tricks in {suit}; with {second}, {low}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Without signals</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Without their ace, 2 or 3, lead batons to force out the ace. With the 2 or 3, discard them while the ace is still out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Won</source>
      <comment>a match</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Won</source>
      <comment>share of matches</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Words for the signals</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Working</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You and a partner try to take the fewest points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You and {partner} win the match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You are not in the lead, so the match should last.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You are out of cups, and want coins led: you have the 3 and the 2. On your partner’s tricks, you ask by throwing a low card and then a higher one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You are then in the lead, so the sooner the match ends the better.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You ask for new cards.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You can play on. To report the fault, send the match record and this log:</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You caught an ace as well! These cards are worth 1⅔, and the last trick adds 1. Time to count.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You chose {words}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>You declare {accuso}, for {n} points.</source>
      <extracomment>You declare {accuso}, for {n} point.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>You declare.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You draw {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You had no choice to make.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You had the highest total, and now you have the lowest. Next, see a sola from the other side, in a new deal.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You have a weaker one. The weakest card of every suit is the 4.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You have five coins with the 2, and would like to find the 3. Busso, “I knock”, asks your partner to play their best card of the suit and then lead it back. Always knock when you open four or more cards with the 3 or the 2: silence would deny them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You have no swords, and an opponent’s ace is winning. Think ahead: the last trick of a deal earns one extra point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You have no {suit}: play any card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You have something far worse. One of your cards is worth 11 points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You have the ace of that suit, but not its 2 and 3. Look at your cups.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You have won all seven tricks so far, and need the last three. Take care: somebody still holds the 2 of batons.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You keep your hand.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>You lead by {n} games to {fewer}.</source>
      <extracomment>You lead by {n} game to {fewer}.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>You may lead any card you like. You hold two swords: which is the stronger?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You must follow suit throughout, even while there is a stock. There are twenty tricks, and no signals.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You must follow suit, but you never have to win. Your partner’s ace is the best coin so far, and you play last.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You must follow suit: play {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You must win the trick, so spend a dangerous card on it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You play last, and each of your coins beats the 6. When you must win anyway, use the card that would give you most trouble later.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You play {card} and say “{signal}”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You play {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You played {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You say “{words}”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You score for the cards in the tricks that your side takes. An ace is worth one point. Each 3, 2 and court card is worth a third of a point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>You score {n} points</source>
      <extracomment>You score {n} point</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>You scored {points}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You share the win with {names}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You take the trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You took every point. Choose how it is scored.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>You trail by {n} games to {fewer}.</source>
      <extracomment>You trail by {n} game to {fewer}.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>You were dealt less than a point. Keep the hand, or ask for new cards?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You were dealt less than one point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You were dealt three aces too, for 3 more. One card may serve twice, as your ace of cups does here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You were out of this deal.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>You win the match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your 2 even beats the ace. Only the 3 of swords could have taken it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your ace wins. That was the first half of what your partner asked for.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your coin is a sure winner: play it first.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your costliest moments</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your deck can no longer be found, so the Neapolitan deck is in use.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your first discard rejects its suit. Two blanks of one suit ask for it if they go low then high on your partner’s tricks, or high then low on the opponents’. The other order rejects it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your last match could not be read ({cause}). Look for it later under File &gt; Unfinished Matches.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your lead</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your low cards are needed to guard an ace or a 2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your name</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your napoletana of cups scores 3 points, even though you have played one of its cards.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your own</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner answers with the 3 and takes the trick. Now watch the suit come back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner has played the 3 of cups, and nothing beats that. Whatever you add to this trick is safe.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner has understood, and leads coins. On the opponents’ tricks you would ask high, then low.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner knocked in cups, and is waiting for one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner knows not to count on you in swords, and takes the trick with the 3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner returns coins and says volo, “I fly”: this is my last card of the suit. And look, an opponent has had to play the ace.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner said volo, and must discard on the next coin. Watch which suit goes.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner takes it, and your 3 and 2 can still win tricks of their own. Remember: follow suit if you can, play anything if you cannot, and only the suit led can win.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner threw swords away, and has nothing there. Try batons.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your partner’s first discard was a sword.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your rival had to win that trick, and now has to lead the ace of batons.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>Your side is out, with {target} or more.</source>
      <extracomment>You are out, with {target} or more.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side made {feat}.</source>
      <extracomment>You made {feat}.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side scores {points}, for a total of {total}.</source>
      <extracomment>You score {points}, for a total of {total}.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your side went out.</source>
      <extracomment>You went out.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>Your swords are another story: three cards, all weak. Striscio, “I slide”, says just that: I have more of this suit, but not the top ones.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your third is dropped as a fraction, so you score nothing. Your rival has 20⅔ and scores 20.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your turn</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your turn: play {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Zip archives (*.zip)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Zip archives and pictures</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a cappotto</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a cappottone</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a list</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a redeal is settled before the first lead</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a sola</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a stramazzo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>accusi are declared just before one’s first card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ace</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>all the {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>almost always</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an object</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>aspect: {value} is not the shape of a card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>back first</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>back last</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>batons</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>best: {n} wins in a row</source>
      <extracomment>best: {n} win</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>byte {place}: not valid {encoding} text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>cannot be played now</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>coins</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>cups</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>deal {number}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>every time</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>expected an object with a variant, found {value}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>expected {kind}, found {value}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>expected {one} or {other}, found {value}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>expected {players} hands, found {found}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>first to {target}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>format: expected "format": "{file_format}"</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>four 2s</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>four 3s</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>four aces</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>hardly any</source>
      <comment>tricks</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>hardly ever</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>here they part</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it</source>
      <comment>the card</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it comes from a newer version of this program</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it holds a number with too many digits</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its content is not a match history</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>king</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>knave</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>knight</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>larger than the limit of {limit} MB</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>led</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>line {line}, column {column}: not valid JSON ({cause})</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>missing</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>moving average of up to {count} matches</source>
      <extracomment>moving average of up to {count} match</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>nested deeper than the limit of {limit} levels</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>never</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>none</source>
      <comment>cards</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>nothing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>only a hand of less than one point may be thrown in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>only the leader of a trick may signal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>out at {target}</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>over {count} deals</source>
      <extracomment>over {count} deal</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>partners needs 4 players, not {players}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>play {number}</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>points a deal, over {count} reviewed deals</source>
      <extracomment>points, in {count} reviewed deal</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>rank by rank</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>review a deal to find out</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>row {row}, column {column}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>seat {seat} cannot play {move}: {objection}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>seat {seat} cannot say {word}: {objection}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>seat {seat} should be dealt {expected} cards, not {found}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>signals are not allowed in this match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>start: each total must be from 0 to {limit}, below the target</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>start: each total must be from {least} to {most}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>start: expected {expected} totals, found {found}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>striscio needs another card of the suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>suit by suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>swords</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>taking the trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>that cannot be said now</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>that hand has already been kept</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>that hand has no accuso to declare</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>that seat has already declared</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>that word stands alone</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the 2</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the 3</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the 4</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the 5</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the 6</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the 7</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the ace</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the card is not in that hand</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the deal before it is unfinished</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the dealer must be a seat from 0 to {limit}, not {found}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the dealer should be seat {expected}, not seat {found}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the game’s own</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the key {key} is given twice, with different values</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the king</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the knave</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the knight</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the last trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the match is already over</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the napoletana of {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the records could not be read</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the suit led must be followed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the variant is missing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>the {pile} should hold {expected} cards, not {found}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>there is a decision to make first</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>there is no {word} to choose for</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>these rules have no accusi</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>these rules have no redeal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>this deal
{points}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>this game has no such decision</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>this trick</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>three 2s, without {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>three 3s, without {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>three aces, without {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>to break the tie</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>total {total}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>tressette-history</source>
      <comment>a file's name</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>true or false</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>twice in 10</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>under these rules accusi are announced without declaring</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>unknown rule {key}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>unknown variant {value} (choose {choices})</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>version: expected a whole number from 1, found {value}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>version: {value} is newer than this program reads ({version}); update it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>volo is not allowed in this match</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>volo needs the last card of the suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>worth {count} points</source>
      <extracomment>worth {count} point</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>wrong pack: {extra} too many, {missing} missing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>you</source>
      <comment>after “against”</comment>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>your first win is still to come</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>your side</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{best} is a shade better than {played}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{best} is better than {played}, by about {points} points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{better} leaves better chances of accusi from the stock than {worse}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{card} has a better figure for this deal, but is no better for the match.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{card} has a better figure.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{card} is on the table.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{card} is probably yours.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{card} is still out, and may be dropped under {worse}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{card} of {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{card} will do just as well.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{choice} was better (+{points}).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{clue}, and so probably has {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{clue}, so {name} probably has {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} cards, a column for each suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} cards, a row for each suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} cards, a row for each suit, aces last</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} cards, rank by rank in rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} cards, suit by suit in columns</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} cards, suit by suit in rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>{count} deals, {game} left out</source>
      <extracomment>{count} deal, {game} left out</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} deals; lower is better</source>
      <extracomment>{count} deal; lower is better</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} matches</source>
      <extracomment>{count} match</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{count} matches are saved in {path}.</source>
      <extracomment>{count} match is saved in {path}.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>{first}, {others}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{key} must be a whole number from {least} to {most}, not {value}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{key} must be one of {choices}, not {value}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{move} comes after the end of the deal</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>{names} are out, with {target} or more.</source>
      <extracomment>{names} is out, with {target} or more.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} have gone out.</source>
      <extracomment>{names} has gone out.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} have made {feat}.</source>
      <extracomment>{names} has made {feat}.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} score {points}, for a total of {total}.</source>
      <extracomment>{names} scores {points}, for a total of {total}.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{names} win the match</source>
      <extracomment>{names} wins the match</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} announced it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} announced {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} answered the busso with a lower card</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} asked for {suit} by discards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} asks for new cards.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} cannot be opened.

{cause}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} cannot be saved.

{cause}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}). It is kept as {kept}, and the game goes on without it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} could not be read ({cause}). It is left as it is, and the game goes on without it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} declared {accuso}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>{name} declares {accuso}, for {n} points.</source>
      <extracomment>{name} declares {accuso}, for {n} point.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>{name} declares.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} does not look like a sheet of 40, 48 or 52 upright cards in even rows. If each card has its own file, choose the folder.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} draws {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} drew it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} drew {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} had a safe chance to play it and did not</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} has no {suit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} has run out of {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} holds {cards} of {suit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} is damaged, or in a format that cannot be read here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} is larger than the limit of {limit} MB.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} is {width} × {height} pixels, over the limit of {limit} megapixels.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} knocked in {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} let the ace of {suit} go</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} now plays {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} opened {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} opened {suit} without knocking</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} plays {card} and says “{signal}”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} plays {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} probably has {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} said “{signal}” in {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} said “{signal}” in {suit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} says “{words}”.</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>{name} scores {n} points</source>
      <extracomment>{name} scores {n} point</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>{name} takes the trick.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} threw {suit} away</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} was dealt less than one point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name}’s side</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{number}%</source>
      <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
      <source>{n} cards</source>
      <extracomment>{n} card</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards are missing: {cards}.</source>
      <extracomment>{n} card is missing: {cards}.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} cards left</source>
      <extracomment>{n} card left</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} deals</source>
      <extracomment>{n} deal</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} finished matches are saved, and wait until the history can be written.</source>
      <extracomment>{n} finished match is saved, and waits until the history can be written.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} losses</source>
      <extracomment>{n} loss</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches could not be read.</source>
      <extracomment>{n} match could not be read.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches could not be saved ({cause}). If you quit now, your latest moves in them are lost.</source>
      <extracomment>{n} match could not be saved ({cause}). If you quit now, your latest moves in it are lost.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} matches were recovered.</source>
      <extracomment>{n} match was recovered.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} of them have lost their cards and cannot be reviewed.</source>
      <extracomment>{n} of them has lost its cards and cannot be reviewed.</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <extracomment>{n} player</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <extracomment>{n} point</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} times in 10</source>
      <extracomment>once in 10</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} times in 100</source>
      <extracomment>once in 100</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} tricks</source>
      <extracomment>{n} trick</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} wins</source>
      <extracomment>{n} win</extracomment>
      <translation type="unfinished">
        <numerusform></numerusform>
        <numerusform></numerusform>
        <numerusform></numerusform>
      </translation>
    </message>
    <message>
      <source>{order}, from row {row}, column {column}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{others} and {last}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{path} could not be written ({cause}).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{played} and {best} are equal here: either will do.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{played} does as well as {best}: either will do.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{played} may score a little more, but {best} is the card to play.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{points} with {choice}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{ranks} of {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{rank} of {suit}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{total}, out</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{value} is not a card (rank A 2-7 F C R, then suit d c s b)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{value} is not a decision</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{value} is not a signal (choose {choices})</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{won} won ({shared} shared), {lost} lost</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{won} won, {lost} lost</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{worse} guards {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{worse} is needed later, to catch {card}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{worse} is worth keeping: with cards from the stock it may yet make an accuso.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{worse} would go straight to you.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{worse} would go straight to {name}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“{signal}” means “{meaning}”</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“{signal}” needs another card of the suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“{signal}” needs your last card of the suit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“{signal}” shows more {suit}, but no 3, 2 or ace.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“{signal}” shows the last card in {suit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>“{words}”</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>● is your card.</source>
      <translation type="unfinished"></translation>
    </message>
  </context>
</TS>
