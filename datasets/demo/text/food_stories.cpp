#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Story quenlowWindmill() {
    Story story{.subcategory = "Baking", .entity = "Quenlow Windmill", .keyword = "quenlow"};
    story.background = {
        "Quenlow windmill ground the district’s flour for two centuries until its sails were taken down.",
        "Two bakers bought the tower last year and have been restoring it at weekends.",
        "They want to bake bread from wheat grown, milled and kneaded within one parish.",
    };
    story.instalments = {
        {"Bakers plan to restart Quenlow windmill",
         "Two bakers hope to grind their own flour in the derelict tower by December.",
         "The pair opened the mill to visitors on {day} and showed that most of its wooden gearing can still be used."},
        {"Lost millstones return to Quenlow windmill",
         "The original stones have been found serving as steps in a nearby garden.",
         "A neighbour gave back both stones on {day}, and a millwright has started cutting fresh grooves into them."},
        {"Sails lifted onto Quenlow windmill", "The tower has four sails again for the first time in seventy years.",
         "A crane raised the larch sails one at a time on {day}, while the bakers handed out rolls to the crowd."},
        {"Broken cog stalls Quenlow windmill",
         "A wooden gear lost six teeth during the first attempt to turn the stones.",
         "The trial on {day} lasted four minutes before a loud crack, and new teeth must now be carved from apple "
         "wood."},
        {"First flour flows at Quenlow windmill",
         "A steady breeze produced ten sacks of wholemeal from locally grown wheat.",
         "Warm flour began to trickle down the chute on {day}, and the first handful went straight into a bowl of "
         "dough."},
        {"Quenlow windmill loaf sells out in minutes",
         "The first bread baked from the mill’s own flour drew a long queue.",
         "All two hundred loaves were gone within twenty minutes on {day}, and customers described them as dark, nutty "
         "and worth the wait."},
        {"Baking school opens at Quenlow windmill",
         "Pupils will grind flour in the morning and take home bread at night.",
         "The first eight students tied on their aprons on {day}, and the courses are already full until Easter."},
    };
    return story;
}

Story goldenWhisk() {
    Story story{.subcategory = "Baking", .entity = "Golden Whisk", .keyword = "whisk"};
    story.background = {
        "The Golden Whisk is the county’s yearly contest for amateur bakers, now in its thirtieth year.",
        "Each round is baked against the clock in a school kitchen and judged blind.",
        "The winner’s recipe is sold for a year in bakeries across the county.",
    };
    story.instalments = {
        {"Record entry for Golden Whisk baking contest",
         "Three hundred home bakers have entered, and twelve will reach the live rounds.",
         "Judges tasted their way through three hundred sponges on {day} before naming a dozen bakers aged from "
         "fifteen to eighty."},
        {"Bread round trips up Golden Whisk favourite",
         "Last year’s runner-up is out after forgetting to put salt in her loaf.",
         "The favourite left the contest on {day} when her plaited loaf rose magnificently and tasted of nothing at "
         "all."},
        {"Power cut causes Golden Whisk chaos",
         "Ovens failed halfway through the pastry round, leaving nine pies half baked.",
         "The kitchen went dark on {day}, and one resourceful contestant finished his pie on a camping stove in the "
         "car park."},
        {"Golden Whisk baker admits buying pastry",
         "A contestant has withdrawn after a shop wrapper was found in his apron.",
         "The baker apologised on {day}, saying he had panicked, and his place goes to the last person to be knocked "
         "out."},
        {"Teenager’s tart stuns Golden Whisk judges",
         "The youngest baker in the contest earned the first perfect score in a decade.",
         "A pear and bay leaf tart won full marks on {day} for a fifteen-year-old who learned to bake from library "
         "books."},
        {"Three bakers reach Golden Whisk final",
         "A schoolgirl, a crane driver and a retired dentist will compete for the title.",
         "The finalists were chosen on {day} after a round of gingerbread buildings, only three of which stayed "
         "standing."},
        {"Crane driver lifts the Golden Whisk", "A five-tier honey cake has won the contest by a single point.",
         "The new champion, who stacked his cake on {day} without a wobble, said that steady hands come with the job."},
    };
    return story;
}

Story copperSamphire() {
    Story story{.subcategory = "Restaurants", .entity = "Copper Samphire", .keyword = "samphire"};
    story.background = {
        "The Copper Samphire is a thirty-seat restaurant in a former lifeboat house.",
        "Its chef built a following with dishes made from seaweed, shellfish and shoreline herbs.",
        "Before this autumn, diners had to book their tables three months ahead.",
    };
    story.instalments = {
        {"Fire guts the Copper Samphire restaurant",
         "The celebrated dining room was badly damaged overnight, but nobody was hurt.",
         "Flames broke through the kitchen roof early on {day}, an hour after the last diners had left."},
        {"Faulty freezer caused Copper Samphire blaze",
         "Investigators have traced the restaurant fire to wiring in a storeroom.",
         "The fire was an accident, investigators said on {day}, clearing the way for the insurers to pay for "
         "rebuilding."},
        {"Rival chefs cook for Copper Samphire staff",
         "A benefit dinner has raised two months’ wages for the restaurant’s workers.",
         "Nine chefs cooked a course each on {day}, and competed fiercely over whose plates came back cleanest."},
        {"Copper Samphire pops up in scout hut",
         "The restaurant is serving a short menu from borrowed premises during repairs.",
         "Diners sat on benches on {day} to eat oysters and seaweed broth cooked on two domestic stoves."},
        {"Copper Samphire recipe book survives the fire",
         "Builders have found the chef’s notebook, scorched but readable, under the rubble.",
         "The only copy of twenty years of recipes turned up on {day} inside an upturned stockpot."},
        {"New kitchen takes shape at Copper Samphire",
         "The rebuilt restaurant will have an open kitchen and ten more seats.",
         "A new range was winched through the boathouse doors on {day}, and bookings will open next week."},
        {"Copper Samphire reopens with firefighters as guests",
         "The crew who saved the building were served the first dinner in it.",
         "Fourteen firefighters sat down to seven courses on {day}, one of which, the chef admitted, was smoked."},
    };
    return story;
}

Story tansyCreekOysters() {
    Story story{.subcategory = "Harvest", .entity = "Tansy Creek Oysters", .keyword = "tansy"};
    story.background = {
        "Oysters have been farmed in Tansy Creek for at least six hundred years.",
        "Seven families work the beds, and they make half their income in December.",
        "Each oyster takes three years to grow and filters the creek’s water as it feeds.",
    };
    story.instalments = {
        {"Tansy Creek oyster harvest is halted",
         "Growers must stop selling after routine tests found bacteria in the water.",
         "Inspectors closed the beds on {day} as a precaution, just as the busiest season of the year was beginning."},
        {"Tansy Creek oyster growers hunt pollution source",
         "The growers are sampling every ditch and pipe that drains into the creek.",
         "Families set out in dinghies on {day} with two hundred sample bottles, saying they could not wait for an "
         "official survey."},
        {"Broken sewer blamed for Tansy oyster ban",
         "Dye tests have traced the pollution to a cracked pipe under a caravan park.",
         "Green dye poured down a drain on {day} appeared above the oyster beds less than an hour later."},
        {"Tansy oyster growers win compensation",
         "The water company will cover lost sales and has replaced the faulty pipe.",
         "The company accepted responsibility on {day} and agreed to pay each family for every week that the beds stay "
         "closed."},
        {"First clean test for Tansy Creek oysters",
         "Two more clear samples are needed before the harvest can begin again.",
         "Results on {day} showed the cleanest water in ten years, and growers have started mending their baskets."},
        {"Tansy Creek oyster beds reopen at last",
         "Boats went out at dawn after inspectors lifted the ban on harvesting.",
         "Growers landed twelve thousand oysters on {day} and said that the long rest had left them unusually plump."},
        {"Crowds return for Tansy Creek oyster feast",
         "The delayed harvest festival sold every oyster the growers could open.",
         "Three thousand people came to the creek on {day}, and the inspector who had closed the beds ate the first "
         "dozen."},
    };
    return story;
}

Story mossgarrowBlue() {
    Story story{.subcategory = "Harvest", .entity = "Mossgarrow Blue", .keyword = "mossgarrow"};
    story.background = {
        "Mossgarrow Blue is a crumbly cheese made on a single farm from the milk of forty cows.",
        "It ripens for three months in a disused slate mine.",
        "The method has been handed down by word of mouth for five generations.",
    };
    story.instalments = {
        {"Last maker of Mossgarrow cheese to retire",
         "The famous blue could disappear unless somebody agrees to learn the recipe.",
         "The cheesemaker, who is seventy-nine, said on {day} that she will give the recipe to anyone who proves "
         "worthy of it."},
        {"Hundreds apply to save Mossgarrow cheese",
         "Would-be cheesemakers have written from as far away as the other hemisphere.",
         "Four hundred letters had reached the farm by {day}, and six writers have been invited to try a morning’s "
         "milking."},
        {"Former plumber chosen to make Mossgarrow cheese",
         "The new apprentice was the only candidate who arrived before the cows.",
         "A plumber from the next valley got the job on {day}, having also mended the dairy’s boiler during his "
         "interview."},
        {"Apprentice’s first Mossgarrow cheese goes to pigs",
         "A batch was spoiled when the milk was warmed two degrees too far.",
         "The curd failed to set on {day}, and his teacher said that she had ruined thirty batches in her own first "
         "year."},
        {"Mossgarrow cheese wins protected name",
         "Only cheese made in the valley and ripened in its mine may use the name.",
         "The ruling on {day} ends a dispute with a factory that had been selling a lookalike in supermarkets."},
        {"Gold medal for farmhouse Mossgarrow cheese",
         "One of the retiring maker’s last wheels has been judged best in the country.",
         "The cheese beat nine hundred others on {day}, and orders at the farm have trebled overnight."},
        {"Mossgarrow cheese recipe is finally handed over",
         "The apprentice has been told the last secret and takes charge in January.",
         "The final step was whispered in the mine on {day}, and the new maker has promised never to write it down."},
    };
    return story;
}

} // namespace

std::vector<Story> foodStories() {
    return {quenlowWindmill(), goldenWhisk(), copperSamphire(), tansyCreekOysters(), mossgarrowBlue()};
}

} // namespace newsglass::demo
