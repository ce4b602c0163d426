#include "datasets/demo/text/copy.h"

namespace newsglass::demo {

std::vector<AmbiguousPiece> ambiguousPieces() {
    return {
        {"Ferries",
         "strike",
         {{"Dawn strike leaves {town} at a standstill", "Second strike in a month hits {town}"},
          "Ferry crews at {town} walked out on {day} in a dispute over pay.",
          "Ferry crews at {town} began a walkout on {day} after pay talks broke down. The union said its members had "
          "backed the stoppage in a ballot over wages and rosters. Pickets stood at the harbour gates, and both sides "
          "expect the dispute to continue."}},
        {"Storms",
         "strike",
         {{"Overnight strike leaves {town} in the dark", "Sudden strike shakes the centre of {town}"},
          "Lightning hit a substation in {town} during a violent thunderstorm on {day}.",
          "A bolt of lightning hit the substation at {town} as a thunderstorm passed over on {day}. Residents "
          "described a blinding flash and a crack of thunder that rattled windows. The storm brought hail and fierce "
          "gusts, and power was off for five hours."}},
        {"Football",
         "strike",
         {{"Late strike stuns the crowd at {town}", "One strike makes all the difference for {town}"},
          "A goal from thirty yards won the match for {town} in the final minute.",
          "The {town} striker scored with a thirty-yard shot in the last minute of the match on {day}. The goalkeeper "
          "barely moved as the ball flew into the net. It was her ninth goal of the season and lifts the team to third "
          "in the league."}},
        {"Savings",
         "bank",
         {{"Fears grow for the bank at {town}", "{town} bank may not last the winter"},
          "The last branch in {town} could close, leaving savers ten miles from a cashier.",
          "Savers in {town} may lose their only branch after the lender announced a review. Customers with accounts "
          "there use the counter to deposit cash, arrange loans and ask about interest. Managers say that most now "
          "move their money online."}},
        {"Floods",
         "bank",
         {{"Warning issued as {town} bank nears collapse", "Emergency work shores up the {town} bank"},
          "The swollen river is washing away the earth embankment that protects {town}.",
          "Engineers are piling clay and sandbags against the river embankment at {town} after heavy rain. Flood water "
          "has scoured away the earth on the outside of a bend. If the river breaks through, it would spill across the "
          "meadows and into forty homes."}},
        {"Hospitals",
         "bank",
         {{"{town} bank says its reserves are running low", "Bank appeals to {town} for urgent help"},
          "The hospital in {town} has only two days of blood left for transfusions.",
          "Doctors in {town} are asking donors to give blood this week, as hospital stocks have fallen sharply. "
          "Patients need transfusions after surgery, childbirth and cancer treatment. Nurses will run extra donor "
          "sessions at the clinic, and each visit takes under an hour."}},
        {"Energy",
         "cell",
         {{"New cell raises hopes in {town}", "{town} team finds a longer-lasting cell"},
          "Engineers in {town} have built a battery that keeps its charge after years of use.",
          "A battery made in a {town} laboratory has been charged ten thousand times without losing power. Its "
          "electrodes use sodium from sea salt in place of scarce metals. Engineers say it could store solar energy "
          "and release electricity to the grid at night."}},
        {"Hospitals",
         "cell",
         {{"One rare cell puzzles experts in {town}", "{town} team tracks down a dangerous cell"},
          "Doctors in {town} can now spot a single tumour cell in a blood sample.",
          "A blood test developed at the hospital in {town} can find cancer before patients feel ill. Doctors use a "
          "dye that makes diseased tissue glow under the microscope. They hope that earlier diagnosis will mean "
          "gentler treatment and less surgery."}},
        {"Storms",
         "cell",
         {{"Powerful cell is being watched near {town}", "Experts track a fast-growing cell near {town}"},
          "Radar shows an intense thunderstorm building offshore and drifting towards {town}.",
          "Forecasters are following a towering thundercloud on radar as it moves towards {town}. The storm is feeding "
          "on warm, damp air over the sea and could bring hail, lightning and violent gusts. It should weaken once it "
          "crosses the coast."}},
        {"Football",
         "pitch",
         {{"Poor pitch costs {town} dearly", "Questions asked about the pitch at {town}"},
          "A waterlogged playing surface forced {town} to call off a home match.",
          "The referee postponed the match at {town} on {day} when the ball would not roll on the sodden grass. "
          "Groundsmen had forked the turf since dawn, but both goalmouths were mud. The football club loses its best "
          "gate of the season."}},
        {"Jobs",
         "pitch",
         {{"Bold pitch pays off for {town} pair", "Five-minute pitch changes everything for {town} friends"},
          "Two founders from {town} have persuaded investors to fund twenty new jobs.",
          "A short presentation to investors has won a young {town} firm half a million pounds. The founders set out "
          "their business plan on {day} and had an offer by evening. They will hire twenty workers, and promise good "
          "wages and training for staff."}},
        {"Music",
         "pitch",
         {{"Perfect pitch takes {town} girl to the final", "{town} hopefuls struggle to get their pitch right"},
          "Young singers in {town} have been tested on holding a note without accompaniment.",
          "Singers in {town} had to find each note unaided in a choir audition on {day}. Most drifted flat as the "
          "melody rose, but one soprano stayed exactly in tune. Her teacher says she can name any chord played on the "
          "piano."}},
        {"Tennis",
         "court",
         {{"Long day in court for {town} pair", "{town} brothers face each other in court"},
          "Two brothers from {town} played five sets of tennis to settle the club title.",
          "Two brothers met in the tennis final at {town} on {day} and traded serves and volleys for four hours. The "
          "elder saved three match points in a tie-break before winning the last set. They shook hands at the net and "
          "swapped rackets."}},
        {"Housing",
         "court",
         {{"Court victory delights {town} family", "{town} couple win their day in court"},
          "A judge has stopped a landlord from evicting tenants in {town} who asked for repairs.",
          "A judge ruled on {day} that tenants in {town} can stay in their rented home. Their landlord had sought an "
          "eviction after they complained about the roof. Lawyers told the hearing that the rent had always been paid, "
          "and the family was awarded damages."}},
        {"Space",
         "star",
         {{"Fading star draws a crowd in {town}", "{town} gets a rare look at a star"},
          "Astronomers in {town} are watching a red giant that has suddenly lost its brightness.",
          "Telescopes in {town} are trained on a red giant seven hundred light years away. It has dimmed by half since "
          "summer, changing the look of its constellation in the night sky. Astronomers think a cloud of dust is "
          "blocking its light."}},
        {"Theatre",
         "star",
         {{"Rising star lights up {town}", "A star returns to {town} this winter"},
          "An actress who grew up in {town} is back to play the lead on stage.",
          "An actress who made her name on television has come home to the theatre in {town}. She leads the cast of a "
          "new play, on the stage where she had her first role. The audience applauded her entrance at the opening "
          "performance on {day}."}},
        {"Restaurants",
         "star",
         {{"Surprise star puts {town} on the map", "{town} celebrates its first ever star"},
          "A dining guide has given its highest award to a small restaurant in {town}.",
          "Inspectors from a dining guide have honoured a restaurant in {town} after three secret dinners. They "
          "praised the chef for a short menu of precise, unfussy dishes. The kitchen has only two cooks, and every "
          "table is now booked until spring."}},
        {"Music",
         "score",
         {{"Remarkable score surprises everyone in {town}", "Old score is finally settled in {town}"},
          "Musicians in {town} have pieced together a symphony left unfinished by a local composer.",
          "The orchestra in {town} will perform a symphony completed from its composer’s pencil sketches. The "
          "conductor spent two years filling in missing notes for the violins and horns. The music will be heard for "
          "the first time at a concert on {soon}."}},
        {"Savings",
         "score",
         {{"Why your score matters more than you think", "Low score holds back many in {town}"},
          "Errors in credit records are making loans dearer for households in {town}.",
          "One borrower in five in {town} has a mistake on their credit record, money advisers have found. Lenders use "
          "the rating to set interest on loans and to approve new accounts. Checking it is free, and paying bills on "
          "time soon improves it."}},
    };
}

} // namespace newsglass::demo
