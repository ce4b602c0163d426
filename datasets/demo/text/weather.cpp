#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Beat storms() {
    Beat beat{.subcategory = "Storms", .organisation = "Merrow Weather Station"};
    beat.background = {
        "The Merrow Weather Station says this has been the stormiest autumn on the coast for twelve years.",
        "Forecasters expect the weather to stay unsettled, with more strong winds arriving from the west.",
        "The coastguard urged people to keep away from piers and cliff paths in high winds.",
        "Householders are advised to tie down bins and garden furniture whenever gales are forecast.",
    };
    beat.pieces = {
        {{"Gales forecast for {town} on {soon}", "Storm warning issued as gales approach"},
         "Winds of up to seventy miles an hour are expected to reach {town} on {soon}.",
         "A deep area of low pressure will bring severe gales to {town} on {soon}. The strongest gusts are due in the "
         "afternoon and should ease after midnight."},
        {{"Storm cuts power to {town} homes", "Gales bring down power lines overnight"},
         "Three thousand homes around {town} lost electricity when the wind brought down cables.",
         "Engineers worked through the night after a storm tore down power lines around {town} on {day}. Most homes "
         "were reconnected by breakfast, but outlying farms may wait another day."},
        {{"High winds rip roof from {town} school", "Storm damage sends pupils home"},
         "A school in {town} is closed after gusts peeled the roof off its gym.",
         "Part of a school roof in {town} landed on the playing field during a storm on {day}. The building was empty, "
         "and lessons will resume once it has been checked."},
        {{"Storm waves batter the {town} seafront", "Gales drive huge waves over the promenade"},
         "Waves as high as houses threw shingle across the promenade at {town} on {day}.",
         "Onshore gales sent waves crashing over the seafront at {town} on {day}, smashing benches and railings. "
         "Council crews needed diggers to clear the shingle from the road."},
        {{"Gales topple dozens of trees near {town}", "Clear-up begins after a night of storms"},
         "Tree surgeons are clearing forty fallen trunks from lanes and gardens around {town}.",
         "Chainsaws were heard all over {town} on {day} after a night of violent gusts. The park lost a beech that had "
         "stood for two hundred years."},
        {{"Hail storm turns {town} streets white", "Sudden storm pelts shoppers with hail"},
         "Hailstones the size of marbles dented cars and broke greenhouses in {town}.",
         "A ten-minute storm left the centre of {town} ankle deep in hail on {day}. Shoppers sheltered in doorways as "
         "thunder rolled overhead and car alarms went off."},
        {{"Record wind gust measured at {town}", "Storm brings strongest winds in thirty years"},
         "A gust of ninety-four miles an hour was recorded on the headland at {town}.",
         "Instruments above {town} measured their strongest gust for three decades on {day}. The volunteer who reads "
         "them said he had to crawl the last few yards to the hut."},
        {{"Boats torn from moorings in {town} gale", "Storm leaves yachts stranded on the beach"},
         "Nine boats were driven ashore at {town} when the wind swung suddenly north.",
         "Owners gathered on the beach at {town} on {day} to inspect yachts thrown up by the gale. A crane will try to "
         "refloat them on the next high tide."},
        {{"Strong winds force {town} fair to cancel", "Gale warning calls off the lantern parade"},
         "Organisers in {town} have called off their fair and parade because of forecast gales.",
         "The fair and lantern parade in {town} will not go ahead on {soon}, when storms are expected. Organisers said "
         "marquees could not be made safe in such gusts."},
        {{"Waterspout spotted as storm passes {town}", "Storm watchers film a waterspout offshore"},
         "A twisting column of spray was seen off {town} for nearly ten minutes.",
         "Walkers at {town} filmed a waterspout beneath a line of storm clouds on {day}. It drifted along the coast "
         "about a mile out and collapsed before reaching land."},
    };
    return beat;
}

Beat floods() {
    Beat beat{.subcategory = "Floods", .organisation = "Wendle Rivers Authority"};
    beat.background = {
        "The Wendle Rivers Authority says the ground is so wet that any further rain will run straight off.",
        "About six hundred properties in the town stand on land at risk of flooding.",
        "Residents can sign up for flood alerts by phone and collect sandbags from the council depot.",
        "Rainfall since September has been almost double the average for the season.",
    };
    beat.pieces = {
        {{"Flood warning issued for {town} riverside", "River nears flood level after heavy rain"},
         "The river at {town} is expected to peak on {soon} after days of rain.",
         "People living beside the river in {town} have been told to move valuables upstairs. The water has risen by a "
         "metre in two days and is still climbing."},
        {{"Flash flood swamps {town} high street", "Shops mop up after sudden flood"},
         "A month of rain fell on {town} in three hours, flooding twenty shops.",
         "Shopkeepers in {town} were sweeping out muddy water on {day} after a cloudburst overwhelmed the drains. "
         "Several said their stock was ruined before they could reach the sandbags."},
        {{"New flood gates pass first test", "Flood barriers keep {town} dry"},
         "Barriers finished this summer held back the highest river {town} has seen in years.",
         "Steel flood gates were closed for the first time in {town} on {day}. The river rose to within a foot of the "
         "top, but the streets behind stayed dry."},
        {{"Flood water cuts off farms near {town}", "Sheep rescued from flooded fields"},
         "Farmers near {town} used boats to move two hundred sheep to higher ground.",
         "Flood water spread across the meadows below {town} on {day}, marooning a flock on a strip of grass. "
         "Neighbours ferried the animals out six at a time."},
        {{"Blocked drains blamed for {town} floods", "Drains cleared to stop repeat flooding"},
         "Crews are clearing leaves and silt from the drains of {town} after repeated floods.",
         "One street in {town} has flooded three times since August, and cameras have now shown why. Tree roots and "
         "silt had all but closed the main drain."},
        {{"Volunteers fill sandbags as flood threat grows", "{town} recruits flood wardens for winter"},
         "Thirty volunteers in {town} have trained to warn neighbours and lay sandbags.",
         "New flood wardens in {town} spent {day} filling a thousand sandbags. Each will look after one street, "
         "knocking on doors when the river begins to rise."},
        {{"Heavy rain floods the ford at {town}", "Van driver rescued from flood water"},
         "Firefighters pulled a driver to safety after his van stalled in floods near {town}.",
         "A man was helped from the roof of his van on {day} after trying to cross the swollen ford at {town}. Crews "
         "said a foot of moving water can float a car."},
        {{"High tide floods the quay at {town}", "Tidal flood reaches waterfront cellars"},
         "The highest tide of the year spilled into streets and cellars in {town}.",
         "The sea came over the quay at {town} on {day} as a spring tide met a rain-swollen river. Pumps ran for six "
         "hours to empty the cellars along the front."},
        {{"Meadows restored to soak up flood water", "Upstream ponds to ease {town} floods"},
         "New ponds and leaky dams above {town} should slow the river after heavy rain.",
         "Landowners above {town} have dug fourteen ponds to hold back flood water. Engineers expect them to delay the "
         "river’s peak by three hours and lower it by several inches."},
        {{"Flood-hit families return home in {town}", "Grants offered to protect homes from floods"},
         "Households flooded in {town} last winter are moving back, with grants for flood doors.",
         "The last families forced out by floods in {town} have gone home after ten months. Each can claim five "
         "thousand pounds for watertight doors and raised sockets."},
    };
    return beat;
}

Beat frost() {
    Beat beat{.subcategory = "Frost", .organisation = "Winter Watch Merrowshire"};
    beat.background = {
        "Winter Watch Merrowshire asks people to look in on older neighbours whenever the temperature falls below "
        "freezing.",
        "Forecasters say cold air from the north is likely to linger for several more days.",
        "Clear skies and light winds allow the ground to lose its heat quickly after dark.",
        "The county usually has about forty frosty nights a year, most of them after Christmas.",
    };
    beat.pieces = {
        {{"Hard frost expected in {town} tonight", "Frost warning as temperatures tumble"},
         "Temperatures around {town} could fall to minus five before dawn, forecasters say.",
         "A widespread frost will settle on {town} tonight as the cloud clears. Gardeners should cover tender plants, "
         "and anyone leaving early should allow time to scrape the windscreen."},
        {{"Early snow dusts the hills above {town}", "Snow arrives weeks ahead of winter"},
         "The high ground near {town} woke to two inches of unusually early snow.",
         "Snow fell on the hills behind {town} on {day}, a month sooner than usual. Children had sledges out before "
         "breakfast, although most of it had melted by lunchtime."},
        {{"Black ice catches out {town} walkers", "Ice turns pavements into skating rinks"},
         "Rain froze on the pavements of {town} on {day}, causing dozens of falls.",
         "A shower before dawn left a sheet of clear ice across {town} on {day}. Postal rounds were suspended, and "
         "residents spread salt on the steepest streets themselves."},
        {{"Freezing fog settles over {town}", "Frost and fog linger all day"},
         "Visibility in {town} fell to fifty yards as freezing fog refused to lift.",
         "The temperature in {town} stayed below zero all day on {day} under a blanket of fog. Ice crystals coated "
         "every twig and fence, while the hilltops basked in sunshine."},
        {{"Gritters ready for ice and snow", "{town} stocks up on salt for icy nights"},
         "The depot at {town} holds four thousand tonnes of salt for the cold months.",
         "Gritting crews in {town} are on round-the-clock standby as frost returns to the forecast. Sensors in the "
         "ground will tell them when ice is about to form."},
        {{"Coldest autumn night on record in {town}", "Overnight frost breaks a sixty-year record"},
         "Thermometers in {town} fell to minus eight, the lowest reading so early in the season.",
         "A record that had stood for sixty years fell in {town} on {day}, when the temperature reached minus eight. "
         "The boating lake froze from shore to shore."},
        {{"Cold snap bursts pipes across {town}", "Frozen pipes keep plumbers busy after frost"},
         "Plumbers in {town} took a week’s worth of calls in one freezing morning.",
         "A sharp frost followed by a quick thaw split water pipes all over {town} on {day}. Plumbers advise lagging "
         "any pipe in a loft and finding the stopcock now."},
        {{"Warm rooms open as cold weather bites", "{town} halls offer shelter from the cold"},
         "Four halls in {town} will offer heat and hot drinks throughout the cold spell.",
         "Community halls in {town} opened their doors on {day} to anyone struggling to keep warm. They will stay open "
         "until nine on every night that frost is forecast."},
        {{"Snow showers forecast for {town} on {soon}", "Cold front to bring sleet and snow"},
         "Wintry showers may leave a covering of snow around {town} by {soon} evening.",
         "Sleet will turn to snow over {town} on {soon} as colder air moves in. Little will settle near the sea, but "
         "higher villages could see three inches."},
        {{"Hoar frost draws photographers to {town}", "Rare frost flowers appear in the woods"},
         "Still, freezing air has left delicate ribbons of ice in woods near {town}.",
         "Photographers were out at dawn near {town} on {day} to catch a thick hoar frost. Some found frost flowers, "
         "which form when sap freezes and curls out of plant stems."},
    };
    return beat;
}

} // namespace

Desk weatherDesk() {
    return {"Weather", {storms(), floods(), frost()}, weatherStories()};
}

} // namespace newsglass::demo
