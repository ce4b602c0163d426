#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Beat space() {
    Beat beat{.subcategory = "Space", .organisation = "Gorse Fell Observatory"};
    beat.background = {
        "Gorse Fell Observatory opens its telescopes to the public on clear Friday nights.",
        "Astronomers advise giving your eyes twenty minutes to adjust to the dark.",
        "The county has some of the darkest skies in the country, especially along the coast.",
        "The local astronomy society meets every month and lends telescopes to beginners.",
    };
    beat.pieces = {
        {{"Meteor shower to light up the night sky", "Best places to watch meteors near {town}"},
         "Skywatchers near {town} could see fifty meteors an hour before dawn on {soon}.",
         "The Earth is passing through a trail of comet dust this week, and the moon will be out of the way. "
         "Astronomers in {town} suggest lying back and looking east."},
        {{"Northern lights glow over {town}", "Solar flare paints the night sky green"},
         "A burst of activity on the sun brought a rare aurora to {town} on {day}.",
         "Curtains of green and pink hung over {town} for two hours on {day}. The display was caused by particles from "
         "the sun striking gases high in the atmosphere."},
        {{"Amateur astronomer spots a distant supernova", "{town} astronomer catches an exploding sun"},
         "A garden telescope in {town} has recorded a supernova sixty million light years away.",
         "A retired teacher in {town} noticed a new point of light in a faint spiral galaxy on {day}. Professional "
         "astronomers confirmed the discovery within hours."},
        {{"Giant planets line up in evening sky", "{town} telescopes turn to the planets"},
         "Two bright planets will appear side by side over {town} after sunset this week.",
         "Look south from {town} at dusk to see the two largest planets close together. Binoculars will show four "
         "moons, and a small telescope will reveal a set of rings."},
        {{"Pupils talk to astronaut in orbit", "{town} school makes radio call to space"},
         "Children in {town} had ten minutes to question an astronaut passing overhead.",
         "An aerial on a school roof in {town} picked up a voice from orbit on {day}. Pupils asked how astronauts wash "
         "their hair and whether space has a smell."},
        {{"Meteorite lands in a {town} garden", "Space rock found after fireball crosses sky"},
         "A black stone found on a lawn in {town} is older than the Earth.",
         "Cameras tracked a fireball over {town} last week, and a family has now found a piece of it. Astronomers say "
         "the meteorite came from the asteroid belt."},
        {{"New telescope unveiled for {town} stargazers", "Astronomers build a telescope by hand"},
         "Amateur astronomers in {town} spent three years grinding the mirror for their new telescope.",
         "The largest amateur telescope in the county saw its first light at {town} on {day}. Its half-metre mirror "
         "can show galaxies that are invisible in ordinary instruments."},
        {{"{town} dims its lamps for darker skies", "Astronomers welcome a darker night sky"},
         "Shielded street lamps have made the galaxy visible from the middle of {town}.",
         "Astronomers counted three times as many stars above {town} after its lamps were fitted with hoods. The town "
         "now hopes to be named a dark-sky community."},
        {{"Student satellite sends first signal from orbit", "{town} students hear their satellite from space"},
         "A shoebox-sized satellite built by students in {town} is working in orbit.",
         "Students in {town} cheered on {day} when a faint beep told them that their satellite had survived its "
         "launch. It will photograph the coast from space twice a day."},
        {{"Huge full moon rises over {town}", "Why the moon looks so large tonight"},
         "The moon will be at its closest of the year when it rises over {town}.",
         "The full moon will look slightly larger and brighter than usual from {town} this week. Astronomers explain "
         "that its orbit is an oval, so its distance varies."},
    };
    return beat;
}

Beat wildlife() {
    Beat beat{.subcategory = "Wildlife", .organisation = "Saltings Wildlife Trust"};
    beat.background = {
        "The Saltings Wildlife Trust manages twenty nature reserves and relies on volunteers for most of its surveys.",
        "Ecologists say that long runs of records are the best guide to how a species is faring.",
        "Visitors are asked to keep dogs on leads and to watch wild animals from a distance.",
        "Sightings can be reported to the county wildlife recorder, with a photograph if possible.",
    };
    beat.pieces = {
        {{"Otters return to the river at {town}", "Wildlife cameras catch a family of otters"},
         "A mother otter and two cubs have been filmed in the middle of {town}.",
         "Otters are breeding at {town} for the first time in fifty years. Ecologists say their return shows that the "
         "river is clean enough to support plenty of fish."},
        {{"Record number of seal pups born", "Seal colony thrives on {town} beach"},
         "Wildlife wardens have counted three hundred grey seal pups on the shore near {town}.",
         "The seal colony near {town} has had its best breeding season on record. The white-coated pups treble their "
         "weight in three weeks before taking to the sea."},
        {{"Rare bird draws crowds to {town}", "Birdwatchers flock to see a rare warbler"},
         "A tiny warbler blown far off course has been feeding in a {town} hedge.",
         "Hundreds of birdwatchers lined a lane in {town} on {day} to see a bird that weighs less than a coin. It "
         "should be wintering five thousand miles away."},
        {{"Wild geese arrive for the winter", "Thousands of wild geese land near {town}"},
         "Twenty thousand geese have reached the mudflats at {town} after flying from the far north.",
         "Long lines of geese came in over {town} at dawn on {day}. Tags fitted by researchers show that some birds "
         "made the sea crossing in a single night."},
        {{"Wildlife survey finds hedgehogs bouncing back", "{town} gardens become a haven for hedgehogs"},
         "Hedgehog numbers have risen in {town} since residents cut holes in their fences.",
         "Footprint tunnels in two hundred {town} gardens recorded hedgehogs in nearly half of them. The animals roam "
         "a mile each night, so gaps between gardens matter."},
        {{"Starlings put on a wild evening show", "Vast flock of birds swirls over {town}"},
         "Fifty thousand starlings are gathering over the reed beds at {town} each dusk.",
         "A huge flock of starlings has chosen {town} for its winter roost. Researchers say each bird tracks its seven "
         "nearest neighbours, which lets the whole cloud turn as one."},
        {{"Dolphins seen feeding close to {town}", "Wildlife watchers count a record dolphin pod"},
         "A pod of forty dolphins has spent the week chasing fish off {town}.",
         "Dolphins came within a hundred yards of the beach at {town} on {day}. Biologists matched photographs of "
         "their fins and recognised six animals from earlier years."},
        {{"Barn owls raise a late brood", "Nest boxes boost {town} barn owls"},
         "A good year for voles has helped barn owls near {town} to breed twice.",
         "Volunteers checking nest boxes around {town} have ringed sixty young barn owls this year. One pair was still "
         "feeding chicks this month, which is unusually late."},
        {{"Salmon leap upstream after weir is removed", "Wild salmon spawn above {town} again"},
         "Salmon have reached gravel beds above {town} that were blocked for two centuries.",
         "Biologists counted thirty salmon nests upstream of {town} this week, a year after an old weir was "
         "demolished. Eels and trout are also moving up the river."},
        {{"New beetle species found in ancient wood", "{town} wildlife survey turns up unknown beetle"},
         "A beetle collected from a rotting oak near {town} is new to science.",
         "A volunteer sifting dead wood near {town} has found a species that nobody had described. It is three "
         "millimetres long and appears to feed on a single kind of fungus."},
    };
    return beat;
}

Beat energy() {
    Beat beat{.subcategory = "Energy", .organisation = "Merrow Energy Institute"};
    beat.background = {
        "The Merrow Energy Institute estimates that the county now generates half of its own electricity.",
        "Researchers say that storing power for still, dark days remains the hardest problem.",
        "The results will be published so that engineers elsewhere can learn from them.",
        "The county aims to meet all its energy needs from clean sources within fifteen years.",
    };
    beat.pieces = {
        {{"Solar panels float on {town} reservoir", "Floating solar farm starts making power"},
         "Three thousand solar panels on a reservoir near {town} have begun generating electricity.",
         "A raft of solar panels was connected to the grid at {town} on {day}. The water keeps them cool, so they "
         "yield more power than panels on land."},
        {{"Giant battery to store {town} wind power", "Grid battery switched on to store energy"},
         "A battery the size of a barn can power {town} for four hours.",
         "Engineers at {town} have switched on a battery that charges when turbines make more electricity than is "
         "needed. It can respond to a surge in demand within a second."},
        {{"Old mine water could heat homes", "{town} taps flooded mine for clean energy"},
         "Warm water in old workings beneath {town} could heat eight hundred homes.",
         "A test borehole at {town} has found water at twenty degrees in an abandoned mine. Heat pumps would raise it "
         "to radiator temperature using very little electricity."},
        {{"Engineers test a quieter wind turbine", "Quiet turbine blades on trial near {town}"},
         "Blades with feathered edges have halved the noise from a turbine near {town}.",
         "Engineers have fitted comb-like fringes to a wind turbine outside {town}. The design breaks up the air "
         "behind each blade and slightly increases the power produced."},
        {{"Food waste turned into clean power", "{town} scraps now generate electricity"},
         "A digester at {town} is making enough gas from leftovers to power a thousand homes.",
         "Peelings and plate scrapings from {town} now go into a sealed tank where microbes turn them into gas. The "
         "gas drives a generator, and the residue becomes fertiliser."},
        {{"Heat pump trial cuts energy use", "{town} heat pumps pass their energy test"},
         "Fifty older houses in {town} used two thirds less energy after switching from boilers.",
         "A year-long study in {town} has found that heat pumps work well even in stone cottages. Sensors showed that "
         "rooms stayed just as warm through the coldest week."},
        {{"Hydrogen made from spare wind power", "{town} plant makes hydrogen from surplus energy"},
         "A pilot plant at {town} is using surplus electricity to split water into hydrogen.",
         "Researchers at {town} filled their first tank of hydrogen on {day}, using night-time power from nearby "
         "turbines. The fuel will run two of the town’s bin lorries."},
        {{"School roof becomes a solar power station", "{town} pupils track their own solar energy"},
         "Panels on a school in {town} made more electricity this year than it used.",
         "Pupils in {town} have been logging the output of two hundred solar panels in science lessons. Their figures "
         "show a surplus, which has been sold to the grid."},
        {{"Hot sand stores energy for winter", "{town} engineers store energy in hot sand"},
         "A silo of sand at {town} has held its heat for three months.",
         "Engineers in {town} used spare solar power to heat a hundred tonnes of sand in summer. They are now drawing "
         "on it to warm a swimming pool."},
        {{"Water wheel generates power once more", "{town} weir turns out clean electricity"},
         "A turbine in the old mill race at {town} is supplying sixty homes.",
         "A slowly turning steel screw began generating electricity at {town} on {day}. It runs day and night and "
         "produces most in winter, when demand for power is highest."},
    };
    return beat;
}

} // namespace

Desk scienceDesk() {
    return {"Science", {space(), wildlife(), energy()}, scienceStories()};
}

} // namespace newsglass::demo
