#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Story cometOkrane() {
    Story story{.subcategory = "Space", .entity = "Comet Okrane", .keyword = "okrane"};
    story.background = {
        "Comet Okrane is a lump of ice and dust about six miles across.",
        "It last passed the sun four thousand years ago, astronomers have calculated.",
        "It is named after the night porter who found it with a home-made telescope.",
    };
    story.instalments = {
        {"Night porter discovers Comet Okrane",
         "A faint smudge seen from a hotel roof has been confirmed as a new comet.",
         "Observatories on three continents confirmed the find on {day}, and say the object is heading towards the "
         "sun."},
        {"Comet Okrane brightens faster than expected",
         "The new comet can already be seen with binoculars in the morning sky.",
         "Measurements on {day} showed the comet ten times brighter than predicted, raising hopes of a fine display."},
        {"Comet Okrane grows a second tail", "Photographs show a blue streamer of gas beside the comet’s dusty tail.",
         "The new tail appeared on {day} and points directly away from the sun, blown by a stream of charged "
         "particles."},
        {"Astronomers fear Comet Okrane is breaking up",
         "Two fragments have split away as the comet nears its closest point to the sun.",
         "Telescope images taken on {day} show pieces trailing the main body, which may not survive the heat."},
        {"Comet Okrane survives its brush with the sun",
         "The comet has reappeared in the evening sky, smaller but still intact.",
         "Its discoverer was among the first to see it again on {day}, low in the west just after sunset."},
        {"Thousands gather to watch Comet Okrane", "The comet is now plain to the naked eye, with a long curved tail.",
         "Hilltop car parks were full on {day} as families queued at telescopes for the best view in a generation."},
        {"Last chance to see Comet Okrane", "The fading comet will be too faint for binoculars within a week.",
         "Astronomers held a farewell viewing on {day}, and say their measurements of its ice will take years to "
         "study."},
    };
    return story;
}

Story tamariskProbe() {
    Story story{.subcategory = "Space", .entity = "Tamarisk Probe", .keyword = "tamarisk"};
    story.background = {
        "The Tamarisk probe is a robot lander about the size of a washing machine.",
        "Its drill was designed and built by a team of twelve in the county.",
        "The mission is looking for frozen water near the south pole of the moon.",
    };
    story.instalments = {
        {"Tamarisk probe blasts off for the moon",
         "A lander carrying a locally built drill has begun its slow journey into space.",
         "Engineers watched the launch over breakfast on {day}, and cheered when the probe called home forty minutes "
         "later."},
        {"Stuck antenna worries Tamarisk probe team",
         "The lander’s main dish has failed to unfold, slowing its messages to a trickle.",
         "Controllers said on {day} that they will turn the craft towards the sun, hoping that warmth will free the "
         "hinge."},
        {"Tamarisk probe slips into lunar orbit",
         "With its antenna freed, the lander has begun photographing possible landing sites.",
         "A nine-minute engine burn on {day} put the probe into orbit sixty miles above the craters."},
        {"Tamarisk probe lands safely on the moon",
         "The craft touched down on a crater rim with seconds of fuel to spare.",
         "The lander dodged a field of boulders on {day} and came to rest with a slight but harmless tilt."},
        {"Tamarisk probe starts drilling lunar soil",
         "The drill has reached half a metre and met something unexpectedly hard.",
         "The drill turned for the first time on {day}, while its builders followed every centimetre from their "
         "workshop."},
        {"Tamarisk probe finds ice on the moon",
         "Samples from a metre down contain more water than scientists had dared to hope.",
         "An oven aboard the lander boiled water out of the soil on {day}, the result the mission was built to find."},
        {"Tamarisk probe falls silent as night arrives",
         "The lander has sent its last picture before the long lunar night.",
         "The final signal arrived on {day}, and the team will listen again when sunlight returns to the crater."},
    };
    return story;
}

Story aldersikeBeavers() {
    Story story{.subcategory = "Wildlife", .entity = "Aldersike Beavers", .keyword = "aldersike"};
    story.background = {
        "The Aldersike beavers are the first to live wild in the county for four hundred years.",
        "Scientists are following them in a five-year study of how they change a valley.",
        "The animals feed on bark and plants, and do most of their work at night.",
    };
    story.instalments = {
        {"Beavers released into the Aldersike valley",
         "Two adults and their three young have been set free in a wooded stream.",
         "The family waddled out of their crates at dusk on {day} and swam off without a backward glance."},
        {"Aldersike beavers build their first lodge",
         "Night cameras show the family piling up branches and plastering them with mud.",
         "The animals have felled eleven willows since their release, and by {day} their new home stood a metre high."},
        {"Aldersike beavers raid a prize orchard",
         "A neighbour has lost four apple trees and wants the animals fenced in.",
         "Wardens wrapped the remaining trunks in wire on {day} and have promised to replace the trees."},
        {"Youngest of the Aldersike beavers goes missing",
         "Volunteers are searching the stream after a young female vanished from the cameras.",
         "She was last filmed on {day}, and wardens think that high water may have carried her downstream."},
        {"Lost Aldersike beaver found on golf course",
         "The missing youngster had moved into a pond beside the ninth green.",
         "Greenkeepers noticed gnawed flagpoles on {day}, and she was tempted into a crate with slices of parsnip."},
        {"Aldersike beaver ponds teem with new life",
         "Herons, water voles and dozens of insect species have followed the beavers in.",
         "A survey on {day} found twice as many species around the new ponds as along the rest of the stream."},
        {"Second family to join Aldersike beavers",
         "The trial has gone so well that another pair will be released in spring.",
         "A licence was granted on {day}, with a letter of support from the orchard owner who first complained."},
    };
    return story;
}

Story cragmouthFossil() {
    Story story{.subcategory = "Wildlife", .entity = "Cragmouth Fossil", .keyword = "cragmouth"};
    story.background = {
        "The Cragmouth fossil is the skeleton of a sea reptile that lived 180 million years ago.",
        "The cliffs where it lay were once the muddy floor of a warm sea.",
        "Scientists say that such complete remains are found only once or twice a century.",
    };
    story.instalments = {
        {"Schoolgirl finds giant fossil at Cragmouth",
         "A row of huge backbones has been spotted in a fresh cliff fall.",
         "A nine-year-old looking for shells on {day} noticed what she took to be a line of stone dinner plates."},
        {"Diggers race tides for Cragmouth fossil", "The team has four hours a day to free the bones from the beach.",
         "Excavation began on {day}, with each block wrapped in plaster and dragged clear before the sea came back."},
        {"Cragmouth fossil skull is lifted intact",
         "The two-metre skull still holds more than a hundred pointed teeth.",
         "A fishing boat floated the skull off the beach on {day}, because it was too heavy to carry up the cliff."},
        {"Scan reveals last meal of Cragmouth fossil",
         "X-rays show the remains of squid and a small shark inside the ribs.",
         "The block was scanned on {day} in a machine normally used to check aircraft engines for cracks."},
        {"Museums compete for the Cragmouth fossil",
         "A national collection wants the skeleton, but residents say it should stay.",
         "Four thousand people had signed a petition by {day} asking for the reptile to be displayed near its beach."},
        {"Cragmouth fossil is a new species", "Its unusual flippers set the reptile apart from every known relative.",
         "Researchers announced on {day} that the animal will be named after the girl who found it."},
        {"Cragmouth fossil goes on show at home",
         "The skeleton will stay in the county, in a gallery made from a boat shed.",
         "Its young finder cut the ribbon on {day}, then lay down beside it to show that it is seven times her "
         "length."},
    };
    return story;
}

Story narrowsTidalKite() {
    Story story{.subcategory = "Energy", .entity = "Narrows Tidal Kite", .keyword = "narrows"};
    story.background = {
        "The Narrows tidal kite is an underwater wing, tethered to the seabed, that carries a small turbine.",
        "It flies in figures of eight, moving much faster than the current around it.",
        "Unlike wind and sunshine, the tides can be predicted years in advance.",
    };
    story.instalments = {
        {"Tidal kite lowered into the Narrows",
         "An experimental underwater generator has been anchored in the county’s fastest current.",
         "A crane barge set the twelve-metre wing in the water at slack tide on {day}, after six years of design "
         "work."},
        {"Narrows tidal kite makes its first power",
         "The device has sent electricity ashore through a full turn of the tide.",
         "Engineers boiled a kettle with the first current on {day}, and say output matched their models closely."},
        {"Narrows tidal kite snaps its tether", "The generator broke free in a strong tide and is drifting out to sea.",
         "Alarms sounded on {day} when a shackle failed, and boats have been asked to look out for a yellow wing."},
        {"Trawler tows Narrows tidal kite home",
         "The runaway generator was found thirty miles away with only minor damage.",
         "A fishing crew got a line on the device on {day}, and described it as their heaviest catch of the year."},
        {"Porpoises steer clear of Narrows tidal kite",
         "Underwater microphones suggest that sea mammals notice the wing and avoid it.",
         "A study released on {day} found no collisions during the first trial, removing the main obstacle to a "
         "second."},
        {"Repaired Narrows tidal kite sets power record",
         "With a stronger tether, the device has supplied a thousand homes for a week.",
         "The wing reached its highest output on {day}, during the fastest tide of the season."},
        {"Ten more tidal kites approved for Narrows",
         "A full array could provide all the electricity that the islands need.",
         "Permission was granted on {day}, and the wings will be built in a local boatyard over the next two years."},
    };
    return story;
}

} // namespace

std::vector<Story> scienceStories() {
    return {cometOkrane(), tamariskProbe(), aldersikeBeavers(), cragmouthFossil(), narrowsTidalKite()};
}

} // namespace newsglass::demo
