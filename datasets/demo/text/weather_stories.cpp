#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Story capeMorrowLighthouse() {
    Story story{.subcategory = "Storms", .entity = "Cape Morrow Lighthouse", .keyword = "lighthouse"};
    story.background = {
        "The Cape Morrow lighthouse has stood on its exposed headland for nearly two centuries.",
        "Storms have eaten away thirty yards of the cliff in front of it in ten years.",
        "Local fishing crews still steer by its beam when they come home in bad weather.",
    };
    story.instalments = {
        {"Storm leaves Morrow lighthouse near cliff edge",
         "A cliff fall during the gale has left the tower nine yards from the drop.",
         "Thousands of tonnes of rock fell into the sea on {day}, taking the keeper’s garden and the coast path with "
         "them."},
        {"Morrow lighthouse goes dark after fresh gales",
         "The lamp has been switched off because the tower is unsafe to enter.",
         "The light failed to shine on {day} for the first time in living memory, after gales opened new cracks in the "
         "headland."},
        {"Engineers propose moving Morrow lighthouse inland",
         "The whole tower could be slid seventy yards to safety along steel rails.",
         "Engineers say the eight-hundred-tonne tower can be lifted on jacks and moved in one piece before the worst "
         "winter storms."},
        {"Donations pour in for Morrow lighthouse",
         "An appeal to rescue the tower from the sea has raised half a million.",
         "Gifts have arrived from sailors in eleven countries, and the rescue fund reached its target on {day}."},
        {"High winds halt Morrow lighthouse rescue",
         "Cranes cannot work on the headland until a run of gales has passed.",
         "Crews were ordered off the site on {day} as gusts reached seventy miles an hour and another yard of cliff "
         "fell."},
        {"Morrow lighthouse begins its slow journey",
         "The tower is creeping away from the cliff at about a yard an hour.",
         "A calm spell let engineers start the move on {day}, watched from a safe distance by several hundred people."},
        {"Morrow lighthouse shines again from safer ground",
         "The lamp has been relit, seventy yards back from the crumbling edge.",
         "The granddaughter of the last keeper threw the switch at dusk on {day}, and boats in the bay answered with "
         "their horns."},
    };
    return story;
}

Story halcyonPier() {
    Story story{.subcategory = "Storms", .entity = "Halcyon Pier", .keyword = "halcyon"};
    story.background = {
        "Halcyon Pier stretches a quarter of a mile out to sea on cast-iron legs.",
        "It has survived a fire and two great storms since it opened to holidaymakers.",
        "Sixty people work in its kiosks and in the ballroom at the far end.",
    };
    story.instalments = {
        {"Gale tears a gap in Halcyon Pier",
         "Forty yards of decking were swept away, cutting off the ballroom at the end.",
         "Huge waves broke through the middle of the pier on {day}, scattering planks along two miles of beach."},
        {"Divers inspect storm damage under Halcyon Pier",
         "Six of the iron legs have snapped, but the rest appear to be sound.",
         "Divers went down as soon as the swell eased on {day} and found less damage than the owners had feared."},
        {"Insurers refuse Halcyon Pier storm claim",
         "The insurer says rust, rather than wind and waves, caused the collapse.",
         "The pier’s owners have been told that their policy will not pay, and say they cannot fund the repairs "
         "alone."},
        {"Ballroom organ airlifted from Halcyon Pier",
         "A helicopter has rescued the historic instrument before the next storm arrives.",
         "The organ was flown ashore in five loads on {day}, hours before the wind rose again around the stranded "
         "ballroom."},
        {"Wave records overturn Halcyon Pier insurance ruling",
         "Buoy readings prove the storm was the worst in fifty years, so insurers will pay.",
         "The insurer changed its mind on {day} after a student showed that waves that night had reached nine metres."},
        {"New legs arrive for Halcyon Pier",
         "A barge has delivered steel supports designed to withstand much larger waves.",
         "Six steel legs were floated into place on {day}, and will hold the new deck a yard higher than the old."},
        {"Walkway reconnects storm-battered Halcyon Pier",
         "Visitors can reach the ballroom again by a temporary bridge over the gap.",
         "The gates reopened on {day}, and the first couples across marked the occasion with a waltz in their "
         "overcoats."},
    };
    return story;
}

Story blackenmereDam() {
    Story story{.subcategory = "Floods", .entity = "Blackenmere Dam", .keyword = "blackenmere"};
    story.background = {
        "The Blackenmere dam is an earth wall that holds back a mile-long reservoir above three villages.",
        "It was built to supply woollen mills that closed long ago.",
        "About nine hundred people live on the valley floor in the path of any flood.",
    };
    story.instalments = {
        {"Leak found in Blackenmere dam after downpours",
         "Engineers are watching a wet patch that has appeared on the face of the dam.",
         "A walker reported muddy water seeping from the grass slope on {day}, after the wettest week of the year."},
        {"Villages evacuated below the Blackenmere dam",
         "Residents have been moved out as a precaution while the reservoir keeps rising.",
         "Police knocked on every door in the valley on {day} as the leak grew and more heavy rain was forecast."},
        {"Pumps lower the water behind Blackenmere dam",
         "Twenty pumps have taken two metres off the reservoir, easing the flood risk.",
         "Fire crews from four counties have pumped day and night, and the seepage has now slowed to a trickle."},
        {"Families return home below Blackenmere dam",
         "The evacuation is over after engineers declared the half-empty reservoir safe.",
         "Residents drove back up the valley on {day} to find their houses dry and their hens fed by the police."},
        {"Report says Blackenmere dam warnings were ignored",
         "Inspectors had asked three times for repairs to a cracked overflow channel.",
         "An inquiry has found that the spillway was reported as faulty six years ago, but the work was repeatedly "
         "postponed."},
        {"Drained Blackenmere dam reveals a lost hamlet",
         "Low water has exposed the walls and bridge of a long-drowned settlement.",
         "Sightseers are crowding the shore to look at cottages that were last seen when the valley was flooded."},
        {"Work starts on stronger Blackenmere dam spillway",
         "A new overflow will be able to carry three times as much flood water.",
         "Concrete was poured on {day} for a wider spillway, and the reservoir will be kept low until it is finished."},
    };
    return story;
}

Story sedgeneyMarsh() {
    Story story{.subcategory = "Floods", .entity = "Sedgeney Marsh", .keyword = "sedgeney"};
    story.background = {
        "Sedgeney Marsh lies below the level of high tides, behind an earth wall built by monks.",
        "It holds eleven farms, a chapel and some of the best grazing in the county.",
        "Rising seas have made the wall more costly to maintain every year.",
    };
    story.instalments = {
        {"Sea floods Sedgeney Marsh through broken wall",
         "A surge tide has breached the old defences and covered a thousand acres.",
         "Salt water poured through a thirty-yard gap on {day}, and farmers worked by torchlight to move their "
         "cattle."},
        {"Helicopters drop stone into Sedgeney Marsh breach",
         "An emergency repair is under way before the next high tides arrive.",
         "Four hundred bags of rock were lowered into the gap on {day}, although water still runs through at every "
         "tide."},
        {"Sedgeney Marsh may be left to flood",
         "Officials say rebuilding the wall would cost more than the land is worth.",
         "A report published on {day} recommends giving the marsh back to the sea and building a shorter wall further "
         "inland."},
        {"Farmers vow to stay on Sedgeney Marsh",
         "Families who have farmed the flooded land for generations are refusing to sell.",
         "All eleven farms have rejected an offer for their land, and have begun mending the wall with their own "
         "tractors."},
        {"Second flood swamps Sedgeney Marsh repairs",
         "Another high tide has washed away two weeks of work on the wall.",
         "The patched wall gave way again on {day}, and this time the flood water reached the chapel steps."},
        {"Compromise would save half of Sedgeney Marsh",
         "A new wall would protect the farmhouses while the outer fields become saltings.",
         "Farmers and officials have sketched a deal that gives up the lowest fields in return for stronger defences "
         "around the homes."},
        {"Sedgeney Marsh flood deal is signed",
         "Work on the inland wall starts in spring, and farmers will be compensated.",
         "The agreement was signed in the dried-out chapel on {day}, ending weeks of argument about the future of the "
         "land."},
    };
    return story;
}

Story corrowenPass() {
    Story story{.subcategory = "Frost", .entity = "Corrowen Pass", .keyword = "corrowen"};
    story.background = {
        "Corrowen Pass is the highest road in the county and the only way into two hill villages.",
        "Snow closes it for about twenty days in an ordinary winter.",
        "The three hundred people who live beyond it keep their larders stocked from October onwards.",
    };
    story.instalments = {
        {"Early blizzard closes the Corrowen Pass",
         "Snow has blocked the hill road earlier in the year than anyone can remember.",
         "Drifts four feet deep shut the road on {day}, and six motorists spent the night at the summit inn."},
        {"Only Corrowen Pass snowplough breaks down",
         "The forty-year-old plough needs a gearbox that is no longer made.",
         "The snowplough ground to a halt below the summit on {day}, leaving farmers to clear the drifts with "
         "tractors."},
        {"Supplies cross snowbound Corrowen Pass by sledge",
         "Volunteers hauled medicine and bread to villages cut off by fresh snow.",
         "A rescue team on skis towed three sledges over the top on {day}, reaching the first village just before "
         "dark."},
        {"Baby born in Corrowen Pass snowdrift",
         "A midwife delivered a healthy girl in an ambulance stuck near the summit.",
         "Mother and daughter are both well after snow stopped their ambulance on {day} and shepherds dug a path to "
         "it."},
        {"Villagers demand snow fences for Corrowen Pass",
         "Residents say simple timber fences would stop the worst drifts from forming.",
         "A petition signed by every adult in both villages was handed in on {day}, asking for fences and a new "
         "plough."},
        {"New snowplough arrives for the Corrowen Pass",
         "The county has bought a machine that can clear the road in two hours.",
         "Schoolchildren lined the road on {day} to greet the plough, which they have voted to name Sir Driftalot."},
        {"Corrowen Pass stays open through heavy snow",
         "New fences and the new plough kept traffic moving despite a foot of snow.",
         "The school bus crossed on time on {day} after a night of snow that would once have closed the road for a "
         "week."},
    };
    return story;
}

} // namespace

std::vector<Story> weatherStories() {
    return {capeMorrowLighthouse(), halcyonPier(), blackenmereDam(), sedgeneyMarsh(), corrowenPass()};
}

} // namespace newsglass::demo
