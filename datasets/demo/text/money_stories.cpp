#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Story tallowWharf() {
    Story story{.subcategory = "Housing", .entity = "Tallow Wharf", .keyword = "tallow"};
    story.background = {
        "Tallow Wharf is a row of derelict candle warehouses on the waterfront, empty for twenty years.",
        "Its redevelopment would be the largest housing scheme the county has seen in a generation.",
        "Local rules say that three in every ten new homes should be affordable.",
    };
    story.instalments = {
        {"Three hundred flats planned for Tallow Wharf",
         "A developer wants to turn the derelict warehouses into homes, shops and a square.",
         "Plans lodged on {day} would keep the old brick fronts and add a twelve-storey tower at the water’s edge."},
        {"Neighbours object to Tallow Wharf tower",
         "Residents say the tallest block would overshadow their streets for much of the day.",
         "Five hundred objections have been sent to planners, most of them about a tower that would stand higher than "
         "the church."},
        {"Tallow Wharf developer cuts affordable homes",
         "Only one flat in ten would be affordable under revised plans for the site.",
         "The developer has lowered its tower by four floors, but says it can now afford just thirty low-cost homes."},
        {"Councillors reject the Tallow Wharf scheme",
         "The waterfront plan was refused because it offers too little to local families.",
         "The public gallery applauded on {day} as the planning committee turned the scheme down by nine votes to "
         "two."},
        {"Housing charity joins Tallow Wharf talks",
         "A charity has offered to buy ninety flats if the scheme is revived.",
         "Talks have restarted after a housing charity proposed buying a whole block in advance and letting it at low "
         "rents."},
        {"Revised Tallow Wharf plan wins approval",
         "The scheme will go ahead with a shorter tower and ninety affordable homes.",
         "Councillors approved the third version of the plan on {day}, adding a condition that the quayside stays open "
         "to everyone."},
        {"Families queue to register for Tallow Wharf",
         "More than a thousand households have applied for the first affordable flats.",
         "People waited from five in the morning on {day} to put their names down for homes that will take two years "
         "to build."},
    };
    return story;
}

Story larkhollowTowers() {
    Story story{.subcategory = "Housing", .entity = "Larkhollow Towers", .keyword = "larkhollow"};
    story.background = {
        "Larkhollow Towers is a pair of fourteen-storey blocks that are home to 160 households.",
        "Most residents own their flats on long leases and pay a yearly charge for upkeep.",
        "The council sold the freehold to a distant investment company many years ago.",
    };
    story.instalments = {
        {"Larkhollow leaseholders hit with huge roof bills",
         "Each flat has been asked for eighteen thousand pounds towards a new roof.",
         "Residents opened letters on {day} demanding payment within ninety days, and several said they would have to "
         "sell their homes."},
        {"Larkhollow leaseholders refuse to pay up",
         "Residents have voted to withhold payment until they see the builders’ quotes.",
         "A packed meeting in the lobby agreed on {day} that nobody will pay until the landlord explains how the bill "
         "was reached."},
        {"Surveyor backs Larkhollow leaseholders over roof",
         "An independent report says the roof could be mended for a quarter of the price.",
         "A surveyor hired by residents has found that the roof needs patching and new gutters, but not replacing."},
        {"Larkhollow leaseholders take landlord to tribunal",
         "The dispute over repair bills has reached a three-day public hearing.",
         "A coach carried fifty residents to the hearing on {day}, where the landlord admitted that it had sought only "
         "one quote."},
        {"Tribunal slashes bills for Larkhollow leaseholders",
         "Residents will pay four thousand pounds each after the charges were ruled unreasonable.",
         "The tribunal cut the demand by more than three quarters on {day} and ordered the landlord to pay the "
         "residents’ costs."},
        {"Larkhollow leaseholders bid for the freehold",
         "Residents have formed a company in the hope of buying both their blocks.",
         "Two thirds of the households have signed up to a joint offer, using the money they had set aside for the "
         "roof."},
        {"Larkhollow leaseholders become their own landlords",
         "The sale of the freehold is agreed, and residents will manage repairs themselves.",
         "Residents celebrated in the car park on {day} after their offer was accepted, and promised to get three "
         "quotes for everything."},
    };
    return story;
}

Story ferncastleBonds() {
    Story story{.subcategory = "Savings", .entity = "Ferncastle Bonds", .keyword = "ferncastle"};
    story.background = {
        "Ferncastle sold bonds promising nine per cent a year, supposedly backed by holiday parks.",
        "About 1,400 local savers invested, many of them using their pension lump sums.",
        "The bonds were advertised at golf clubs and garden shows across the county.",
    };
    story.instalments = {
        {"Ferncastle bonds miss an interest payment",
         "Savers say their quarterly interest has not arrived and nobody answers the phone.",
         "Worried investors gathered outside a locked office on {day}, a week after their interest should have been "
         "paid."},
        {"Ferncastle bonds firm collapses owing millions",
         "Administrators have taken over the company, which owes savers twenty-two million pounds.",
         "The company went into administration on {day}, and early checks suggest that its accounts hold less than a "
         "tenth of what is owed."},
        {"Savers form Ferncastle bonds action group",
         "Hundreds of investors have joined forces to press for their money back.",
         "Six hundred savers filled a school hall on {day} and agreed to share the cost of hiring a solicitor."},
        {"Ferncastle bonds money traced to yachts",
         "Administrators say savers’ cash paid for boats and villas instead of holiday parks.",
         "Investigators have followed eight million pounds to three yachts and a row of villas, all of which have now "
         "been frozen."},
        {"Two directors charged over Ferncastle bonds",
         "The founders of the failed firm are accused of fraud and false accounting.",
         "Both founders were charged on {day} and ordered to hand in their passports; they deny misleading their "
         "investors."},
        {"Compensation agreed for Ferncastle bonds victims",
         "A protection fund will cover most losses after ruling that savers were wrongly advised.",
         "Savers will get back four fifths of their money, the compensation fund announced on {day}, with the oldest "
         "paid first."},
        {"First Ferncastle bonds refunds reach savers",
         "Payments have begun, and all claims should be settled by the spring.",
         "Three hundred investors received refunds on {day}, among them a retired nurse who had feared losing her "
         "house."},
    };
    return story;
}

Story orlopCannery() {
    Story story{.subcategory = "Jobs", .entity = "Orlop Cannery", .keyword = "orlop"};
    story.background = {
        "The Orlop cannery has packed sardines and mackerel on the same quay for four generations.",
        "It employs 240 people, and many families have more than one member on its lines.",
        "The plant has lost money since its largest customer moved its orders abroad.",
    };
    story.instalments = {
        {"Orlop cannery to close with 240 jobs lost",
         "The owners say the fish plant will shut unless a buyer comes forward.",
         "Staff were called to the canteen on {day} and told that production will end at the turn of the year."},
        {"Thousands march to save the Orlop cannery",
         "Workers and their neighbours filled the quay in support of the threatened plant.",
         "Three thousand people marched behind the works band on {day}, and shops along the route closed for an hour "
         "in sympathy."},
        {"Only bidder for Orlop cannery walks away",
         "A rival packer has withdrawn its offer after inspecting the ageing machinery.",
         "Hopes of a sale faded on {day} when the sole bidder said that new boilers would cost more than the "
         "business."},
        {"Workers plan to buy the Orlop cannery",
         "Staff would pool their redundancy pay to run the plant as a cooperative.",
         "A committee of packers and fitters has drawn up a business plan, and has three weeks to raise a million "
         "pounds."},
        {"Grocer pledges orders to the Orlop cannery",
         "A three-year contract would keep the lines busy if the staff buyout succeeds.",
         "A regional grocer has promised to take two million tins a year, giving lenders the assurance they had asked "
         "for."},
        {"Orlop cannery buyout is signed at midnight",
         "The plant now belongs to its workers, and two hundred jobs are safe.",
         "The papers were signed minutes before the deadline on {day}, making every employee an equal shareholder in "
         "the new cooperative."},
        {"First tins leave worker-owned Orlop cannery",
         "Production has restarted under a new label that carries every worker’s name.",
         "The hooter sounded at six on {day} for the first shift under new ownership, and a lorry was loaded by noon."},
    };
    return story;
}

Story merrowGroat() {
    Story story{.subcategory = "Savings", .entity = "Merrow Groat", .keyword = "groat"};
    story.background = {
        "The Merrow groat is a local currency, worth one pound and accepted only by independent traders.",
        "Every note is backed by a pound held in a savings account.",
        "Its founders hope it will keep more of the county’s money circulating close to home.",
    };
    story.instalments = {
        {"Traders launch the groat as local currency",
         "Eighty shops have agreed to accept colourful new notes in place of pounds.",
         "The first notes were spent on {day}, when the mayor bought a loaf and received her change in the new money."},
        {"Collectors snap up groat currency notes",
         "A third of the new notes have vanished into albums instead of tills.",
         "Organisers have ordered a second printing after finding that collectors around the world were buying the "
         "notes to keep."},
        {"Forged groat currency turns up in pubs",
         "Traders have been shown how to spot photocopied notes passed at the weekend.",
         "Eleven fake notes were found in pub tills on {day}, all lacking the silver herring that marks the real "
         "thing."},
        {"Groat currency goes digital with phone payments",
         "Shoppers can now spend the local money by phone as well as on paper.",
         "A payment app went live on {day} and was downloaded two thousand times, easing worries about forged notes."},
        {"Savers offered bonus in groat currency",
         "Anyone who saves regularly in the local money will earn an extra five per cent.",
         "A new savings account will add one note for every twenty paid in, funded by fees from member shops."},
        {"Council agrees to accept groat currency",
         "Residents will be able to pay for parking and swimming with the local notes.",
         "Councillors voted on {day} to take the notes at their counters, and staff may choose to receive some as "
         "wages."},
        {"Groat currency passes quarter of a million",
         "Traders say the local money has brought them new and more loyal customers.",
         "Spending passed a quarter of a million on {day}, and a survey suggests that each note changes hands five "
         "times a month."},
    };
    return story;
}

} // namespace

std::vector<Story> moneyStories() {
    return {tallowWharf(), larkhollowTowers(), ferncastleBonds(), orlopCannery(), merrowGroat()};
}

} // namespace newsglass::demo
