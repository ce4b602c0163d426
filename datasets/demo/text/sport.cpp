#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Beat football() {
    Beat beat{.subcategory = "Football", .organisation = "Merrowshire Football League"};
    beat.background = {
        "The Merrowshire Football League has eighteen clubs, and only the champions are promoted.",
        "Home crowds are averaging about nine hundred this season, the best figure for a decade.",
        "The manager said the players were taking the season one match at a time.",
        "The team plays again on Saturday, with kick-off at three o’clock.",
    };
    beat.pieces = {
        {{"Late goal wins the derby for {town}", "Stoppage-time goal settles a fierce football derby"},
         "A header in the last minute gave {town} victory over their nearest rivals.",
         "A substitute headed the only goal as {town} won the derby on {day}. The visitors had hit the post twice and "
         "were left lying on the grass at the whistle."},
        {{"{town} sign young striker from league rivals", "Football club pays record fee for striker"},
         "A nineteen-year-old who scored twenty goals last season has joined {town} for two years.",
         "The most wanted young striker in the league signed for {town} on {day}. He will keep his job as a roofer and "
         "train three evenings a week."},
        {{"Goalkeeper saves three penalties in cup tie", "Goalkeeper sends {town} through on penalties"},
         "{town} reached the next round of the cup after a dramatic penalty shoot-out.",
         "The {town} goalkeeper saved three penalties on {day} after the cup tie finished level. She said afterwards "
         "that she had guessed every time and simply guessed well."},
        {{"{town} sack football manager after six defeats", "Football manager leaves after losing run"},
         "The captain will take charge at {town} while the club looks for a new manager.",
         "A sixth straight defeat has cost the {town} manager his job. The side has scored twice since September and "
         "sits one place above the bottom of the league."},
        {{"Five goals take {town} top of the league", "Striker hits hat-trick as league lead changes"},
         "A first-half hat-trick helped {town} to their biggest win of the football season.",
         "Three goals in twenty minutes set {town} on the way to a five-nil win on {day}. The result puts them top of "
         "the table on goal difference."},
        {{"Injured captain out for the football season", "{town} lose top defender to knee injury"},
         "The {town} captain needs knee surgery and will not play football again until summer.",
         "Scans have confirmed that the {town} captain tore a ligament in last week’s match. The defender had not "
         "missed a league game in four seasons."},
        {{"Football fans raise money for new floodlights", "{town} football ground gets new floodlights"},
         "Supporters in {town} have paid for lights that meet the standard for promotion.",
         "Evening football returned to {town} on {day} under floodlights bought by the fans. They raised forty "
         "thousand pounds through raffles, quizzes and a sponsored walk to an away match."},
        {{"Girls’ football teams double in {town}", "Football club needs coaches as girls sign up"},
         "So many girls want to play football in {town} that there is a waiting list.",
         "The football club in {town} now runs eight teams for girls, up from four last year. It is offering free "
         "coaching courses to any parent willing to help."},
        {{"Ten-man {town} hold on for league draw", "Red card overshadows a goalless football match"},
         "{town} defended for an hour with ten players to earn a point on {day}.",
         "A red card for a late tackle left {town} a player short after half an hour. Their defenders blocked shot "
         "after shot, and cleared one off the line at the end."},
        {{"Veteran midfielder plays his 500th football match", "{town} football fans honour loyal midfielder"},
         "A midfielder who joined {town} at sixteen has made his five hundredth appearance.",
         "Both teams formed a guard of honour on {day} for the longest-serving player at {town}. He marked the "
         "occasion by setting up the winning goal from a corner."},
    };
    return beat;
}

Beat rowing() {
    Beat beat{.subcategory = "Rowing", .organisation = "Estuary Rowing Union"};
    beat.background = {
        "The Estuary Rowing Union has fourteen clubs, which race one another from autumn until late spring.",
        "Crews train on the water before dawn, fitting their outings around the tides.",
        "The club captain said that rowing in the town had never been in better health.",
        "The next regatta takes place in a fortnight over a course of two thousand metres.",
    };
    beat.pieces = {
        {{"{town} rowers win regatta by a length", "Rowing eight surges late to take regatta"},
         "The {town} eight came from behind to win the main race of the regatta.",
         "Trailing at halfway, the {town} crew raised their stroke rate and rowed through the leaders on {day}. It is "
         "the club’s first win in the event for nine years."},
        {{"Junior rowers earn national trials", "Two {town} scullers called to rowing trials"},
         "Two teenagers from {town} have been invited to try out for the national rowing squad.",
         "A pair of seventeen-year-old scullers from {town} will attend national trials next month. They took up "
         "rowing only three years ago, on a school taster day."},
        {{"New boathouse opens for {town} rowers", "Rowing club moves out of its leaky shed"},
         "Rowers in {town} have a new boathouse with racks for forty boats.",
         "The rowing club in {town} opened its new boathouse on {day}, after sixty years in a tin shed. Members now "
         "have hot showers and a room of rowing machines."},
        {{"Rowing crew rescued after boat is swamped", "{town} rowers safe after capsize in training"},
         "Four rowers from {town} were pulled from the water when their boat overturned.",
         "A coaching launch reached four {town} rowers within a minute of their capsize on {day}. The crew were cold "
         "but unhurt, and their boat was towed in with a broken rigger."},
        {{"Veteran rowers break the course record", "{town} veterans set a new rowing record"},
         "A {town} crew with an average age of sixty-four has set a course record.",
         "Four veteran rowers from {town} took six seconds off the record for their age group on {day}. They have "
         "raced together in the same seats for thirty years."},
        {{"Novice rowers take to the water", "Beginners fill {town} rowing course"},
         "Forty adults in {town} have signed up to learn rowing over the winter.",
         "The beginners’ rowing course in {town} filled within a day this year. Novices start in a wide, steady boat "
         "and should be ready for their first race by March."},
        {{"Rowing club names its new racing boat", "{town} rowers launch boat bought by raffle"},
         "Two years of fundraising have bought the {town} club its first new eight in decades.",
         "Rowers in {town} poured cider over the bow of a new racing eight on {day}. The boat is twenty kilos lighter "
         "than the one it replaces."},
        {{"Dead heat at the {town} regatta", "Judges cannot split rowing crews at finish"},
         "Two crews will share the trophy after finishing level in the regatta at {town}.",
         "The final of the coxed fours at {town} ended in a dead heat on {day}. Judges studied the photograph for "
         "twenty minutes before asking both crews to lift the cup."},
        {{"Schoolgirl cox steers {town} rowers to victory", "Young cox guides rowing crew to first win"},
         "A fourteen-year-old cox found the fastest water to win a long-distance race for {town}.",
         "The senior {town} crew owe their win on {day} to a cox who is still at school. She hugged the inside of the "
         "last bend and gained three lengths."},
        {{"Rowers complete a million metres for charity", "{town} rowing club rows through the night"},
         "Members of the {town} club rowed in relays for three days to fund junior boats.",
         "Sixty rowers in {town} kept a rowing machine moving day and night until {day}. Their million metres raised "
         "enough to buy two sculls for the junior squad."},
    };
    return beat;
}

Beat tennis() {
    Beat beat{.subcategory = "Tennis", .organisation = "County Tennis Circle"};
    beat.background = {
        "The County Tennis Circle says more people are playing through the winter than ever before.",
        "The local club has about three hundred members, a third of them juniors.",
        "The head coach said that steady practice, especially on the serve, was what won matches.",
        "The indoor tennis season continues until March, when the county rankings are decided.",
    };
    beat.pieces = {
        {{"{town} teenager wins county tennis title", "Unseeded teenager takes the tennis singles crown"},
         "A sixteen-year-old from {town} beat the top seed in three sets on {day}.",
         "An unseeded schoolgirl from {town} is the county’s indoor singles champion. She lost the first set, saved "
         "two match points and finished the final with an ace."},
        {{"Sisters reach the tennis doubles final", "{town} sisters march on in tennis doubles"},
         "Two sisters from {town} have reached the doubles final without dropping a set.",
         "A left-hander and a right-hander from the same {town} family won their semi-final on {day}. The sisters say "
         "they argue about everything except who takes the ball down the middle."},
        {{"Tennis dome goes up in {town}", "Inflatable dome brings year-round tennis"},
         "An air-filled dome will let tennis players in {town} practise whatever the weather.",
         "Members of the tennis club in {town} hauled a vast white dome into place on {day}. It took four hours to "
         "inflate and will stay up until April."},
        {{"Marathon tennis match lasts four hours", "{town} tennis semi-final ends near midnight"},
         "A club semi-final in {town} went to three tie-breaks and finished just before midnight.",
         "Two club players in {town} battled for four hours on {day}, with one rally lasting sixty shots. The "
         "caretaker agreed to leave the lights on until they had finished."},
        {{"Free tennis lessons for {town} children", "Donated rackets get children playing tennis"},
         "Two hundred pupils in {town} will get free tennis coaching and a racket to keep.",
         "Coaches are visiting every primary school in {town} with a van full of donated rackets. Children who enjoy "
         "the lessons can carry on at the club for nothing."},
        {{"{town} tennis team clinches promotion", "Deciding doubles lifts tennis team into top division"},
         "Victory in the last doubles match has taken {town} into the top tennis division.",
         "With the tie level, the {town} second pair won a deciding set on {day}. The team will face the strongest "
         "clubs in the county for the first time."},
        {{"Wrist injury ends tennis champion’s run", "{town} tennis favourite retires hurt"},
         "The defending champion from {town} withdrew in the second set with a sore wrist.",
         "The top seed from {town} was a set ahead on {day} when she mistimed a backhand and called for the trainer. "
         "She expects to be out for six weeks."},
        {{"Wheelchair tennis tournament comes to {town}", "Wheelchair tennis draws a record entry"},
         "Thirty-two players will compete in {town} at the county’s largest wheelchair tennis event.",
         "The wheelchair tennis open in {town} has a full draw for the first time. Play begins on {soon}, and "
         "spectators can try a sports chair between matches."},
        {{"Tennis player, 82, wins club singles again", "{town} tennis veteran lifts another trophy"},
         "An eighty-two-year-old from {town} has won the senior singles for the eleventh time.",
         "The oldest member of the {town} tennis club kept his title on {day} in straight sets. He relies on lobs and "
         "drop shots, and lets his opponents do the running."},
        {{"Big serve powers qualifier through tennis open", "{town} qualifier stuns tennis top seed"},
         "A qualifier from {town} served nineteen aces to knock out the tournament favourite.",
         "A student from {town} caused the upset of the tennis open on {day}. He never faced a break point and won in "
         "less than an hour."},
    };
    return beat;
}

} // namespace

Desk sportDesk() {
    return {"Sport", {football(), rowing(), tennis()}, sportStories()};
}

} // namespace newsglass::demo
