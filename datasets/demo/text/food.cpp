#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Beat baking() {
    Beat beat{.subcategory = "Baking", .organisation = "Guild of Home Bakers"};
    beat.background = {
        "The Guild of Home Bakers says its membership has doubled since the county’s last flour mill reopened.",
        "Good baking, its tutors say, depends on accurate scales and a properly heated oven.",
        "Baking classes run in the town on Saturday mornings, with flour and aprons provided.",
        "Readers are invited to send in their own recipes for our weekly baking page.",
    };
    beat.pieces = {
        {{"How to bake a better sourdough loaf", "A {town} baker shares her sourdough secrets"},
         "A baker from {town} explains why a slow, cold rise makes the best bread.",
         "Mix the dough in the evening and leave it in the fridge overnight, says a {town} baker. Baking it in a "
         "lidded pot traps steam and gives a crackling crust."},
        {{"Apple cake recipe wins baking prize", "{town} schoolboy bakes the champion cake"},
         "A twelve-year-old from {town} beat sixty adults with his grandmother’s apple cake recipe.",
         "The judges in {town} needed second slices on {day} before choosing a spiced apple cake. Its young baker says "
         "the trick is to grate half the fruit and slice the rest."},
        {{"The trick to baking crisp pastry", "{town} baker’s guide to perfect pie pastry"},
         "Cold butter and a hot tray are all pastry needs, says a {town} pie maker.",
         "A pie maker in {town} grates frozen butter into his flour and handles the dough as little as he can. He "
         "rests it for an hour before rolling it out."},
        {{"Time to bake the Christmas cake", "{town} bakers start their festive fruit cakes"},
         "Bakers in {town} say a rich fruit cake needs several weeks to mature.",
         "The smell of cinnamon filled a church kitchen in {town} on {day} as volunteers baked forty fruit cakes. Each "
         "will be wrapped in paper and fed with brandy once a week."},
        {{"Community bread oven fires up in {town}", "Neighbours bake bread in a shared oven"},
         "Residents of {town} can bring their own dough to a new wood-fired oven.",
         "Thirty loaves came out of a new brick oven in {town} on {day}, each marked with its owner’s initial. The "
         "oven stays hot enough to bake buns the next morning."},
        {{"Gingerbread recipe found in {town} attic", "Bakers revive a century-old gingerbread recipe"},
         "A handwritten notebook found in {town} has brought a forgotten gingerbread back to life.",
         "A family clearing an attic in {town} found the recipe book of a long-closed bakery. Its gingerbread uses "
         "black treacle, oatmeal and a surprising pinch of pepper."},
        {{"Why your scones refuse to rise", "{town} baking teacher rescues flat scones"},
         "Twisting the cutter is the commonest cause of flat scones, a {town} teacher says.",
         "Press the cutter straight down and keep the dough an inch thick, a baking class in {town} heard on {day}. "
         "Buttermilk and fresh baking powder will do the rest."},
        {{"Cinnamon buns sell out at {town} bakery", "Dawn queues form for bakery’s cinnamon buns"},
         "A tiny bakery in {town} sells four hundred buns before nine every morning.",
         "Customers start queuing at half past six outside a {town} bakery with room for only three people. Its buns "
         "are knotted by hand from a dough scented with cardamom."},
        {{"Five ways to bake with stale bread", "{town} bakers turn leftover bread into puddings"},
         "Bakers in {town} suggest puddings, crumbs and tarts to keep old loaves from the bin.",
         "A bakery in {town} no longer throws away any bread. Yesterday’s loaves are soaked in custard, baked into "
         "treacle tart or ground up and added to the next batch of dough."},
        {{"Baking cakes without eggs or butter", "{town} baker perfects an egg-free sponge cake"},
         "A home baker in {town} has spent a year on a sponge that everyone can eat.",
         "A father in {town} began experimenting when his daughter developed an egg allergy. His sponge relies on oil, "
         "oat milk and a spoonful of vinegar, and took fifty attempts."},
    };
    return beat;
}

Beat restaurants() {
    Beat beat{.subcategory = "Restaurants", .organisation = "Merrowshire Dining Club"};
    beat.background = {
        "The Merrowshire Dining Club lists more than two hundred places to eat in its yearly guide.",
        "Restaurant owners say diners are eating out less often but choosing more carefully.",
        "Booking a table is advisable on Friday and Saturday evenings.",
        "The town has gained a name for good cooking, helped by the fish landed on its doorstep.",
    };
    beat.pieces = {
        {{"Seafood restaurant opens on {town} quay", "New restaurant serves the morning’s catch"},
         "A former net store in {town} is now a forty-seat restaurant specialising in fish.",
         "The menu at the newest restaurant in {town} is written each day after the boats come in. On opening night it "
         "offered grilled mackerel, crab on toast and mussels in cider."},
        {{"{town} cook named chef of the year", "Self-taught chef wins top restaurant award"},
         "A chef who started by washing dishes in {town} has won the county’s top award.",
         "Judges praised the simple, confident cooking of a {town} chef who has never had a lesson. Her winning menu "
         "featured smoked eel, roast mutton and a baked quince."},
        {{"Review: a tiny restaurant with big flavours", "Review: dinner at the smallest {town} bistro"},
         "Our critic finds generous cooking and fair prices at a six-table bistro in {town}.",
         "There are only three main courses at this {town} bistro, and all of them are good. The braised beef falls "
         "apart under a spoon, though the service can be slow."},
        {{"Family curry restaurant closes after forty years", "{town} diners mourn a favourite restaurant"},
         "The couple behind the oldest curry house in {town} are retiring this month.",
         "Regulars have booked every table for the last fortnight at a much-loved {town} restaurant. The owners plan "
         "to give each of them the recipe for the house dhal."},
        {{"Restaurant week brings cheap menus to {town}", "Diners offered fifteen-pound menus for restaurant week"},
         "Twenty restaurants in {town} will serve two courses for fifteen pounds next week.",
         "Chefs in {town} are hoping that set menus will fill their tables in a quiet month. Last year’s restaurant "
         "week brought in four thousand extra diners."},
        {{"Restaurants charge deposits to stop no-shows", "{town} chefs lose patience with absent diners"},
         "Restaurants in {town} will ask for deposits after one booking in six went unused.",
         "One restaurant in {town} was left with five empty tables last Saturday after turning other diners away. It "
         "is among a dozen that will now take ten pounds a head in advance."},
        {{"Student chefs open their own restaurant", "{town} college restaurant wins over diners"},
         "Catering students in {town} are serving three-course lunches to the public twice a week.",
         "The best-value lunch in {town} may be the one cooked by trainee chefs at the college. Tutors watch from the "
         "pass while students run both kitchen and dining room."},
        {{"Vegetarian menu transforms {town} pub restaurant", "Chef drops meat and fills the restaurant"},
         "Takings have doubled at a {town} dining pub since its chef put vegetables first.",
         "Regulars were doubtful when a pub in {town} took steak off the menu. Now its charred leeks and mushroom "
         "pudding draw diners from thirty miles away."},
        {{"Noodle stall becomes a proper restaurant", "{town} noodle chef finally gets a dining room"},
         "A cook who sold noodles from a van in {town} has opened a restaurant.",
         "After five years in a lay-by, a noodle chef in {town} has tables and a roof. Diners can watch the noodles "
         "being pulled by hand behind the counter."},
        {{"Restaurant lets diners choose what to pay", "{town} restaurant tries a menu without prices"},
         "A restaurant in {town} leaves the bill blank on Mondays and still covers its costs.",
         "Diners at one {town} restaurant decide for themselves what Monday’s supper is worth. The chef says that "
         "generous guests more than make up for those who are short of money."},
    };
    return beat;
}

Beat harvest() {
    Beat beat{.subcategory = "Harvest", .organisation = "Vale Growers’ Cooperative"};
    beat.background = {
        "The Vale Growers’ Cooperative represents ninety farms, orchards and market gardens around the county.",
        "Growers say a warm spring and a showery summer shaped this year’s harvest.",
        "Local fruit and vegetables are on sale at the farmers’ market every Saturday.",
        "Most of the produce grown in the district is eaten within thirty miles of the field.",
    };
    beat.pieces = {
        {{"Bumper apple harvest in {town} orchards", "Orchards overflow after record apple harvest"},
         "Growers near {town} have picked their heaviest crop of apples in twenty years.",
         "Branches in the orchards around {town} had to be propped up this autumn. Growers have run out of crates, and "
         "the surplus is being pressed for juice and cider."},
        {{"Giant pumpkin wins {town} growers’ show", "Grower’s giant pumpkin tips the scales"},
         "A pumpkin weighing as much as a pony took first prize in {town} on {day}.",
         "It took a forklift to get the winning pumpkin into the show at {town}. Its grower fed it on seaweed and "
         "covered it with a quilt on chilly nights."},
        {{"Potato harvest falls short near {town}", "Growers warn of a small potato crop"},
         "Muddy fields around {town} have left a fifth of the potato crop unlifted.",
         "Potato growers near {town} are weeks behind with the harvest because their machines keep sinking. They "
         "expect smaller bags and higher prices in the shops by January."},
        {{"Farmers’ market moves indoors for winter", "{town} growers get a covered market"},
         "Thirty stallholders in {town} will sell their produce from the old corn hall.",
         "The farmers’ market in {town} has a roof for the first time. Early shoppers found leeks, kale and six kinds "
         "of squash laid out beneath the restored iron arches."},
        {{"Growers rediscover a lost local pear", "Rare pear found in old {town} orchard"},
         "A pear variety thought to be extinct has been identified in an orchard near {town}.",
         "One gnarled tree outside {town} is the last of a variety once sold all over the county. Growers have taken "
         "cuttings and hope to harvest fruit in five years."},
        {{"Volunteers gather the harvest left behind", "{town} gleaners rescue tonnes of vegetables"},
         "Volunteers near {town} have picked four tonnes of misshapen vegetables for community kitchens.",
         "Forty volunteers walked the fields near {town} on {day}, collecting carrots and cabbages too oddly shaped "
         "for the shops. The crop would otherwise have been ploughed back in."},
        {{"Vegetable boxes keep small growers going", "{town} farm doubles its vegetable box round"},
         "A market garden near {town} now delivers its harvest to five hundred households.",
         "Weekly vegetable boxes have turned a struggling smallholding near {town} into a thriving one. Customers pay "
         "by the season, so the growers know how much to sow."},
        {{"Vineyard celebrates its best grape harvest", "{town} growers toast a fine grape harvest"},
         "The vineyard above {town} has picked enough ripe grapes for twenty thousand bottles.",
         "Pickers brought in the last bunches from the slopes above {town} this autumn with sugar levels at a record "
         "high. The wine will be ready to taste next summer."},
        {{"New allotments for {town} vegetable growers", "Growers get plots after six-year wait"},
         "Fifty new allotments in {town} will halve the waiting list for a plot.",
         "A paddock on the edge of {town} has been divided into fifty plots. The first tenants were out on {day}, "
         "planting garlic and broad beans for next year’s harvest."},
        {{"Beekeepers report a golden honey harvest", "{town} hives yield a record honey harvest"},
         "Hives around {town} produced twice as much honey as they did last year.",
         "Beekeepers in {town} are running short of jars after an exceptional season. Fruit growers who lent their "
         "orchards to the hives say their own crops were heavier too."},
    };
    return beat;
}

} // namespace

Desk foodDesk() {
    return {"Food", {baking(), restaurants(), harvest()}, foodStories()};
}

} // namespace newsglass::demo
