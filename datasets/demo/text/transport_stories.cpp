#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Story skeldrithViaduct() {
    Story story{.subcategory = "Rail", .entity = "Skeldrith Viaduct", .keyword = "skeldrith"};
    story.background = {
        "The Skeldrith Viaduct has carried the railway across its valley on nineteen brick arches for 140 years.",
        "It is the only rail link between the north of the county and the coast.",
        "About four thousand passengers depend on the crossing on an ordinary weekday.",
    };
    story.instalments = {
        {"Cracks close the Skeldrith viaduct to trains",
         "Inspectors shut the viaduct after finding cracks in two of its tallest arches.",
         "Trains were stopped on {day} after an inspector on ropes found cracks wide enough to take a hand in two "
         "central arches."},
        {"Skeldrith viaduct survey blames blocked drains",
         "Water trapped inside the brickwork has been weakening the viaduct for years, engineers say.",
         "A survey has found that the drains beneath the track were blocked long ago, leaving rainwater to wash out "
         "the mortar."},
        {"Skeldrith viaduct repair bill reaches four million",
         "The county and the railway will share the cost of strengthening the damaged arches.",
         "Repairs will cost four million pounds, twice the first estimate, under a funding deal that was signed on "
         "{day}."},
        {"Steel ties go into the Skeldrith viaduct",
         "Crews working day and night have begun pinning the cracked arches together.",
         "The first of two hundred steel rods was drilled through the brickwork on {day}, with crews working under "
         "floodlights."},
        {"Roosting bats delay Skeldrith viaduct repairs",
         "Work on one arch has paused while a colony of bats is rehoused.",
         "Masons have had to leave the ninth arch alone for a week after finding forty bats asleep in a crevice."},
        {"Test train crosses the Skeldrith viaduct",
         "Sensors showed almost no movement as a loaded freight train crept over the arches.",
         "A train loaded with stone crossed at walking pace on {day} while engineers watched readings from sixty "
         "sensors."},
        {"Skeldrith viaduct reopens to cheering passengers",
         "Passenger trains are crossing the repaired viaduct again, a week earlier than promised.",
         "The first passenger train since the closure crossed on {day}, its driver sounding the horn to a crowd in the "
         "valley."},
    };
    return story;
}

Story pennywhistleTramway() {
    Story story{.subcategory = "Rail", .entity = "Pennywhistle Tramway", .keyword = "pennywhistle"};
    story.background = {
        "The Pennywhistle tramway ran along the seafront for sixty years before its rails were buried under tarmac.",
        "A trust of four hundred members wants it to carry commuters as well as visitors.",
        "The route runs for two miles between the railway station and the pier.",
    };
    story.instalments = {
        {"Campaign launched to revive Pennywhistle tram",
         "Enthusiasts say the old seafront tramway could run again because its rails survive.",
         "Campaigners set out their plan on {day}, after roadworks showed that the original track is still sound "
         "beneath the promenade."},
        {"Lost Pennywhistle tram found in a barn",
         "One of the original tramcars has turned up on a farm, housing chickens.",
         "A farmer has offered the trust a tramcar that has served as a henhouse for decades, with its seats and bell "
         "intact."},
        {"Traders split over Pennywhistle tram plan",
         "Cafés welcome the tramway, but other businesses fear losing their parking spaces.",
         "A public meeting ran for three hours on {day} as traders argued over the ninety parking spaces the line "
         "would remove."},
        {"Pennywhistle tram appeal passes its target",
         "Donors have given enough to restore one tramcar and uncover the first mile.",
         "The appeal reached three hundred thousand pounds on {day}, helped by a large gift from a former conductor’s "
         "family."},
        {"Council backs Pennywhistle tram by one vote",
         "The tramway has permission for a trial after a close and noisy debate.",
         "Councillors approved a year’s trial by twelve votes to eleven, on condition that the trust pays for new "
         "crossings."},
        {"Volunteers uncover the Pennywhistle tram rails",
         "The first stretch of track has seen daylight after half a century underground.",
         "Eighty volunteers followed a road planer along the promenade on {day}, scraping the last tar from the "
         "grooves by hand."},
        {"Pennywhistle tram makes its first trial run",
         "The restored car travelled four hundred yards along the seafront on battery power.",
         "The tram moved under its own power on {day}, ringing its bell all the way from the pier to the bandstand."},
    };
    return story;
}

Story wexlecombeBypass() {
    Story story{.subcategory = "Roads", .entity = "Wexlecombe Bypass", .keyword = "wexlecombe"};
    story.background = {
        "The Wexlecombe bypass would take twelve thousand vehicles a day out of a village with one narrow street.",
        "The road was first proposed thirty years ago and has been shelved twice.",
        "Opponents say it would spoil farmland and simply move the queues elsewhere.",
    };
    story.instalments = {
        {"Three routes unveiled for Wexlecombe bypass",
         "Residents have been asked to choose between three lines for the long-awaited road.",
         "Maps of three possible routes went on show in the village hall on {day}, and a queue formed before the doors "
         "opened."},
        {"Farmers fight northern Wexlecombe bypass route",
         "Six farms would be cut in two by the cheapest of the proposed routes.",
         "Farmers drove a convoy of tractors to county hall on {day} to protest against a route that would divide "
         "their fields."},
        {"Lorry crash renews calls for Wexlecombe bypass",
         "A lorry hit a cottage in the village, the third such crash this year.",
         "Nobody was hurt when a lorry took the porch off a cottage on {day}, but neighbours say their luck cannot "
         "last."},
        {"Southern route chosen for Wexlecombe bypass",
         "Planners have picked a longer route that spares the farms but costs more.",
         "The road will pass south of the village along an old quarry track, adding half a mile and two million "
         "pounds."},
        {"Ancient pottery found on Wexlecombe bypass line",
         "Trial trenches along the route have uncovered a kiln and hundreds of pots.",
         "Archaeologists checking the route have found a potter’s kiln, and will record it before any road building "
         "can begin."},
        {"Inspector clears the way for Wexlecombe bypass",
         "The last objections to the road have been dismissed after a short inquiry.",
         "A planning inspector ruled on {day} that safer streets and cleaner air outweigh the loss of nine acres of "
         "pasture."},
        {"Diggers start work on the Wexlecombe bypass",
         "Construction has begun, and the road should open to traffic within two years.",
         "The village’s oldest resident cut the first turf on {day}, saying she hoped to cross the street in peace at "
         "last."},
    };
    return story;
}

Story durrandelGapTunnel() {
    Story story{.subcategory = "Roads", .entity = "Durrandel Gap Tunnel", .keyword = "durrandel"};
    story.background = {
        "The Durrandel tunnel carries the main road under the hills and saves drivers a fourteen-mile detour.",
        "Its toll was meant to end once the cost of building it had been repaid.",
        "Nine thousand vehicles pass through on a typical day, most of them driven by local people.",
    };
    story.instalments = {
        {"Durrandel tunnel toll set to double",
         "Drivers would pay four pounds a trip under a plan to fund new ventilation.",
         "The tunnel’s operator announced on {day} that it wants to double the toll, saying the ventilation fans are "
         "worn out."},
        {"Drivers pay Durrandel tunnel toll in pennies",
         "A protest with bags of small change caused long queues at the booths.",
         "Two hundred drivers counted out their tolls coin by coin on {day}, backing up traffic for three miles in "
         "protest."},
        {"Durrandel tunnel boycott clogs the hill road",
         "Villages on the detour are struggling as drivers refuse to pay the toll.",
         "Traffic on the old hill road has trebled since a boycott began, and residents say its verges are being "
         "churned to mud."},
        {"Accounts show Durrandel tunnel debt was repaid",
         "Newly released papers reveal that the building loan was cleared four years ago.",
         "Accounts released on {day} show that the construction debt was settled years ago, and that tolls have built "
         "up a large reserve."},
        {"Durrandel tunnel chief resigns over toll row",
         "The operator’s chair has stepped down after admitting that drivers were misled.",
         "The chair of the tunnel board resigned on {day}, apologising for leaflets which claimed that the debt was "
         "still being paid."},
        {"Durrandel tunnel toll rise is scrapped",
         "The new fans will be paid for from reserves instead of higher charges.",
         "The board has withdrawn its planned increase and will spend six million pounds of its savings on the "
         "ventilation system."},
        {"Locals to use Durrandel tunnel toll free",
         "Residents of the county will be able to register one car for free trips.",
         "Local drivers will stop paying in the spring under a deal agreed on {day}, although lorries and visitors "
         "will still be charged."},
    };
    return story;
}

Story silverPetrel() {
    Story story{.subcategory = "Ferries", .entity = "Silver Petrel", .keyword = "petrel"};
    story.background = {
        "The Silver Petrel is the county’s first electric ferry, built to carry forty cars and three hundred "
        "passengers.",
        "She was ordered to replace a diesel boat that has served the islands for thirty-five years.",
        "Her batteries are designed to recharge in the twenty minutes between crossings.",
    };
    story.instalments = {
        {"Electric ferry Silver Petrel leaves the shipyard",
         "The new island ferry has been launched after two years of building work.",
         "Shipyard workers and their families watched on {day} as the vessel slid into the water, stern first and a "
         "year late."},
        {"Silver Petrel impresses in first sea trials",
         "The electric ferry beat her design speed and was almost silent doing it.",
         "The ferry reached fourteen knots in trials on {day}, and her crew said the loudest sound aboard was the "
         "waves."},
        {"Charger fault leaves Silver Petrel tied up",
         "The new ferry cannot sail because her quayside charger keeps cutting out.",
         "Trials have stopped because the charger on the quay trips whenever it runs at full power, dimming lights "
         "around the harbour."},
        {"Harbour gets new cable for Silver Petrel",
         "A stronger power line should end the charging troubles of the electric ferry.",
         "Engineers have laid half a mile of heavy cable to the quay, giving the ferry a supply of her own."},
        {"Crews begin training aboard the Silver Petrel",
         "Twenty deckhands and four skippers are learning to handle the electric ferry.",
         "Crews practised berthing and rescue drills on {day}, and skippers reported that she turns almost within her "
         "own length."},
        {"Silver Petrel passes final safety inspection",
         "The ferry has been cleared to carry passengers after a full evacuation drill.",
         "Inspectors signed the passenger certificate on {day}, after volunteers left the ship by slide in less than "
         "twelve minutes."},
        {"Islanders welcome Silver Petrel on maiden crossing",
         "The electric ferry has entered service, greeted by flags and a school band.",
         "Nearly every islander was on the pier on {day} to see the new boat arrive, three minutes early and "
         "completely full."},
    };
    return story;
}

} // namespace

std::vector<Story> transportStories() {
    return {skeldrithViaduct(), pennywhistleTramway(), wexlecombeBypass(), durrandelGapTunnel(), silverPetrel()};
}

} // namespace newsglass::demo
