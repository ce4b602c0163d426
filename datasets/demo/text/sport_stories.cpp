#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Story saltpanWanderers() {
    Story story{.subcategory = "Football", .entity = "Saltpan Wanderers", .keyword = "saltpan"};
    story.background = {
        "Saltpan Wanderers are a village side whose players include two teachers, a vet and a postman.",
        "Before this season the club had never won a match in the national cup.",
        "Their sloping ground has one small stand and is grazed by sheep in summer.",
    };
    story.instalments = {
        {"Saltpan Wanderers win first ever cup tie",
         "The village team has won a national cup match at the fortieth attempt.",
         "A scrambled goal ten minutes from time gave the villagers victory on {day}, in front of 112 people and a "
         "dog."},
        {"Postman sends Saltpan Wanderers through again",
         "A goal from forty yards has carried the amateurs into another round.",
         "The winger finished his delivery round at noon on {day} and scored the goal of his life four hours later."},
        {"Saltpan Wanderers draw professional giants at home",
         "The amateurs will face full-time opponents from five divisions above them.",
         "The clubhouse erupted on {day} when the draw paired the village with a club whose reserves earn more than "
         "its yearly budget."},
        {"Borrowed stand goes up for Saltpan Wanderers",
         "Volunteers are building seats for two thousand so the tie can stay at home.",
         "Scaffolding from the county show is rising behind one goal, after the club refused to move the match to a "
         "larger ground."},
        {"Saltpan Wanderers earn an astonishing replay",
         "The village goalkeeper made fourteen saves to hold the professionals to a draw.",
         "The part-timers held out for a goalless draw on {day}, and their goalkeeper was carried round the ground by "
         "supporters."},
        {"Brave Saltpan Wanderers bow out in extra time",
         "The cup run ended in a narrow defeat before eighteen thousand spectators.",
         "The villagers led for an hour of the replay on {day} before tiring, and left to a standing ovation from both "
         "ends."},
        {"Cup money buys Saltpan Wanderers their ground",
         "The club will use its cup earnings to purchase the field it has always rented.",
         "The treasurer announced on {day} that the run had earned enough to buy the ground and, at last, to level "
         "it."},
    };
    return story;
}

Story cinderwickAlbion() {
    Story story{.subcategory = "Football", .entity = "Cinderwick Albion", .keyword = "cinderwick"};
    story.background = {
        "Cinderwick Albion is the oldest football club in the county, founded by foundry workers.",
        "The club has had four owners in nine years and owes six hundred thousand pounds.",
        "Its supporters’ trust has grown to more than two thousand members.",
    };
    story.instalments = {
        {"Cinderwick Albion players go unpaid",
         "Wages are two weeks late at the club, and the owner cannot be reached.",
         "The squad trained as usual on {day}, although several players said they could no longer afford the petrol to "
         "get there."},
        {"Cinderwick Albion docked ten league points",
         "The penalty for unpaid debts drops the club to the bottom of the table.",
         "League officials imposed the deduction on {day} and warned that the club will be expelled if it misses a "
         "fixture."},
        {"Fans rattle buckets for Cinderwick Albion",
         "A match-day collection has raised enough to pay the players for a month.",
         "Supporters gave thirty thousand pounds at the turnstiles on {day}, and visiting fans added the contents of "
         "their own raffle."},
        {"Youth team wins for troubled Cinderwick Albion",
         "A side with seven teenagers earned a first victory since the crisis began.",
         "With most senior players gone, the academy’s youngsters won two-one on {day} and lifted the club off the "
         "bottom."},
        {"Owner agrees to sell Cinderwick Albion",
         "The supporters’ trust can have the club for a pound if it takes on the debts.",
         "The absent owner broke his silence on {day}, giving the fans three weeks to prove that they can run the "
         "club."},
        {"Supporters take control of Cinderwick Albion",
         "The league has approved the sale, and members will elect a new board.",
         "The keys to the ground were handed over on {day} to a retired bus driver who has not missed a match in forty "
         "years."},
        {"Full house greets reborn Cinderwick Albion",
         "The first match under fan ownership drew the biggest crowd in thirty years.",
         "Kick-off was delayed on {day} to let four thousand people in, and the team rewarded them with a late "
         "equaliser."},
    };
    return story;
}

Story dauntlessFour() {
    Story story{.subcategory = "Rowing", .entity = "Dauntless Four", .keyword = "dauntless"};
    story.background = {
        "The Dauntless is a twenty-eight-foot rowing boat crewed by four nurses from the county.",
        "They aim to row two thousand miles of open ocean without any outside help.",
        "The women take the oars in pairs, two hours on and two hours off, day and night.",
    };
    story.instalments = {
        {"Dauntless oarswomen set off across the ocean",
         "Four local nurses have begun a row that should take about six weeks.",
         "The crew pulled away from the harbour on {day} with sixty days of dried food and a bag of letters from "
         "home."},
        {"Seasick Dauntless oarswomen pass 300 miles",
         "The crew are making good speed despite a miserable first week at sea.",
         "In a call by satellite phone on {day}, the skipper said that everyone had finally managed to keep a meal "
         "down."},
        {"Dauntless oarswomen capsize in the night",
         "The boat righted itself and all four are safe, but two oars were lost.",
         "A breaking wave rolled the boat on {day}, throwing two rowers into the sea on the ends of their safety "
         "lines."},
        {"Dauntless oarswomen celebrate at halfway mark",
         "The crew marked a thousand miles with fruit cake and a quick swim.",
         "The rowers reached the midpoint on {day}, escorted for most of the afternoon by a curious whale."},
        {"Dauntless oarswomen ration water after pump fails",
         "The crew must now make drinking water by hand for four hours a day.",
         "The electric water maker broke on {day}, so each rower is giving up an hour of rest to work the spare."},
        {"Record within reach for Dauntless oarswomen",
         "Following winds have put the crew a day ahead of the fastest crossing.",
         "The boat covered eighty miles on {day}, its best run yet, and the crew have cut their rest breaks to keep it "
         "up."},
        {"Dauntless oarswomen land in record time",
         "The four nurses have finished their crossing nine hours inside the old record.",
         "The crew stepped ashore on {day}, barely able to stand, and asked for fresh oranges and a bed that stayed "
         "still."},
    };
    return story;
}

Story heronOar() {
    Story story{.subcategory = "Rowing", .entity = "Heron Oar", .keyword = "heron"};
    story.background = {
        "The Heron Oar is a silver trophy that two rival rowing clubs have raced for since 1871.",
        "The race covers four miles of the estuary and draws thousands to the shore.",
        "The upstream club leads the series by seventy wins to sixty-eight.",
    };
    story.instalments = {
        {"Crews named for Heron Oar challenge",
         "Both clubs have picked mixed crews for the first time in the race’s history.",
         "The two captains read out their line-ups on {day}, each with four women and four men at the oars."},
        {"Heron Oar trophy stolen from clubhouse",
         "The silver prize has vanished from its cabinet weeks before the race.",
         "A steward found the cabinet empty on {day}, and each club has politely suggested that the police ask the "
         "other."},
        {"Blades clash in stormy Heron Oar race",
         "The crews collided at the second bend and the finish is under protest.",
         "The boats locked oars at full speed on {day}, and the downstream crew limped home with a broken seat."},
        {"Umpire orders Heron Oar to be rowed again",
         "Neither crew was to blame for the collision, because a marker buoy had drifted.",
         "The umpire annulled the result on {day} after a survey showed that the course was ten yards too narrow."},
        {"Missing Heron Oar found in a hedge",
         "A dog walker has discovered the stolen trophy, wrapped in a rowing jersey.",
         "The trophy was recovered undamaged on {day}, with an unsigned note apologising for a joke that had got out "
         "of hand."},
        {"Flu hits crew before Heron Oar rerun",
         "Two reserves will race for the holders after illness swept through their boathouse.",
         "The upstream club has called up a student and a fifty-year-old coach, but refuses to ask for a "
         "postponement."},
        {"Underdogs win the Heron Oar by inches",
         "The downstream club took the rerun in the closest finish ever recorded.",
         "The lead changed five times on {day} before the challengers won by less than a foot and threw their cox in "
         "the river."},
    };
    return story;
}

Story ilkaVarrowby() {
    Story story{.subcategory = "Tennis", .entity = "Ilka Varrowby", .keyword = "varrowby"};
    story.background = {
        "Ilka Varrowby, who is eighteen, learned her tennis against the wall of her parents’ garage.",
        "She began the autumn ranked outside the top six hundred and travels without a sponsor.",
        "Her former school shows each of her matches on a screen in the hall.",
    };
    story.instalments = {
        {"Ilka Varrowby wins first professional tennis match",
         "The local teenager came through in straight sets on her senior debut.",
         "The youngster needed just seventy minutes on {day}, then caught the bus home because she had not booked a "
         "hotel."},
        {"Ilka Varrowby topples the second seed",
         "A fearless display of returning earned the teenager the best win of her career.",
         "She broke serve five times on {day} against an opponent ranked four hundred places above her."},
        {"Ankle scare for Ilka Varrowby", "The teenager fell during practice but hopes to play again within ten days.",
         "A scan on {day} showed a sprain and no break, and she has been hitting volleys from a chair."},
        {"Neighbours fund tennis tour for Ilka Varrowby",
         "A street collection will pay for the teenager to enter three tournaments abroad.",
         "Her neighbours handed over six thousand pounds on {day}, saying it was a fair price for some peace from the "
         "garage wall."},
        {"Ilka Varrowby reaches her first final", "The teenager saved three match points to win a gripping semi-final.",
         "She trailed by a set and a break on {day} before winning nine of the last ten games."},
        {"Ilka Varrowby lifts maiden tennis title",
         "Victory in the final moves the teenager into the top three hundred.",
         "A backhand down the line sealed the title on {day}, and she borrowed the umpire’s phone to ring her "
         "grandmother."},
        {"Wild card takes Ilka Varrowby to nationals",
         "The teenager has been given a place among the country’s best players.",
         "The invitation arrived on {day}, and her club has already filled three coaches with supporters for the first "
         "round."},
    };
    return story;
}

} // namespace

std::vector<Story> sportStories() {
    return {saltpanWanderers(), cinderwickAlbion(), dauntlessFour(), heronOar(), ilkaVarrowby()};
}

} // namespace newsglass::demo
