#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Story foxgloveMaternityUnit() {
    Story story{.subcategory = "Hospitals", .entity = "Foxglove Maternity Unit", .keyword = "foxglove"};
    story.background = {
        "The Foxglove maternity unit delivers about three hundred babies a year for the north of the county.",
        "The nearest alternative is a hospital fifty minutes away along country roads.",
        "It needs fourteen midwives to stay open around the clock, and has struggled to find them.",
    };
    story.instalments = {
        {"Foxglove maternity unit threatened with closure",
         "Managers say they cannot recruit enough midwives to keep the unit safe.",
         "A proposal published on {day} would end births at the unit in January, leaving only daytime check-ups."},
        {"Pram protest backs Foxglove maternity unit",
         "Six hundred parents pushed buggies to the health board’s offices.",
         "The procession on {day} was led by the first baby born at the unit, who is now a grandmother."},
        {"Foxglove maternity unit shuts at night",
         "Staff sickness has forced the unit to close overnight for three weeks.",
         "Women in labour were diverted from {day}, and one gave birth in a lay-by on the way to hospital."},
        {"Retired midwives return to Foxglove maternity unit",
         "Five former staff have offered to cover shifts until replacements are found.",
         "The volunteers collected their uniforms on {day}, allowing the unit to open through the night again."},
        {"Review praises Foxglove maternity unit care",
         "Independent doctors say that closing the unit would put mothers at greater risk.",
         "A report released on {day} found excellent results and urged managers to offer housing to attract new "
         "staff."},
        {"Free cottages lure Foxglove maternity recruits",
         "Thirty midwives have applied since a landowner offered a year’s free housing.",
         "Interviews began on {day} for six posts that had previously been advertised four times without a single "
         "reply."},
        {"Foxglove maternity unit is saved", "The health board has voted to keep the unit open for at least ten years.",
         "The unanimous vote on {day} was interrupted by news that twins had just been born there."},
    };
    return story;
}

Story skylarkAirAmbulance() {
    Story story{.subcategory = "Hospitals", .entity = "Skylark Air Ambulance", .keyword = "skylark"};
    story.background = {
        "The Skylark air ambulance can bring a doctor to any part of the county in fifteen minutes.",
        "It flies about six hundred missions a year and is funded entirely by donations.",
        "The charity bought its first helicopter twenty-four years ago.",
    };
    story.instalments = {
        {"Skylark air ambulance grounded by gearbox fault",
         "The ageing helicopter may never fly again because spare parts are so scarce.",
         "Mechanics found metal flakes in the oil on {day}, and the crew are answering calls by car."},
        {"Appeal opens for new Skylark air ambulance",
         "The charity needs two million pounds to buy a modern helicopter.",
         "Former patients launched the appeal on {day}, each holding a card that showed how many minutes their flight "
         "had saved."},
        {"Borrowed helicopter keeps Skylark ambulance crew flying",
         "A neighbouring county has lent its spare aircraft until the end of the year.",
         "The stand-in arrived on {day} and was called to an injured farmer within an hour of landing."},
        {"Boy’s sponsored walk boosts Skylark ambulance fund",
         "A ten-year-old who was airlifted last year has raised eighty thousand pounds.",
         "He finished his last mile on {day}, on legs that surgeons had feared he would never use again."},
        {"Mystery gift completes Skylark ambulance appeal",
         "An unnamed donor has sent a cheque for the last half million pounds.",
         "The envelope arrived on {day} with a note that said only that the sender owed the crew a favour."},
        {"Skylark ambulance pilots train for night flights",
         "The new helicopter will be able to reach patients after dark.",
         "Pilots began practising with night-vision goggles on {day}, landing on playing fields lit only by torches."},
        {"New Skylark air ambulance flies first mission",
         "The helicopter took a heart patient to hospital in eleven minutes.",
         "The call came on {day} in the middle of the naming ceremony, and the patient is recovering well."},
    };
    return story;
}

Story billionStepsChallenge() {
    Story story{.subcategory = "Fitness", .entity = "Billion Steps Challenge", .keyword = "billion"};
    story.background = {
        "The Billion Steps challenge asks the whole county to walk a combined billion steps by December.",
        "Walkers log their totals by phone or on cards handed in at libraries.",
        "Researchers are tracking the fitness of five hundred of those taking part.",
    };
    story.instalments = {
        {"County sets off on Billion Steps challenge",
         "Four thousand people have signed up to walk their way to better health.",
         "The challenge began on {day} with a mass stroll along the seafront, which added the first nine million "
         "steps."},
        {"Rain slows the Billion Steps challenge", "A wet week has left walkers well behind the pace they need.",
         "Organisers said on {day} that shopping centres will open early so that people can do their laps in the dry."},
        {"Schools give Billion Steps challenge a lift",
         "Six thousand pupils have joined in, nearly doubling the daily total.",
         "Playgrounds were marked out with walking tracks on {day}, and classes are competing for a golden boot."},
        {"Billion Steps leader was a spaniel", "The top walker has admitted fixing his step counter to the dog.",
         "Two million steps were struck off on {day}, although the spaniel has been given a certificate of her own."},
        {"Billion Steps walkers report lower blood pressure",
         "Early checks show that the challenge is already improving people’s health.",
         "Nurses said on {day} that the biggest gains were among those who had been least active before."},
        {"Final push begins in Billion Steps challenge",
         "Evening lantern walks are planned to make up the last hundred million.",
         "Thirty guided walks were announced on {day}, and several employers are adding a quarter of an hour to "
         "lunch."},
        {"Billion Steps target reached with days to spare",
         "The last step was credited to a woman walking to the post box.",
         "The counter outside county hall rolled over on {day}, and most of the walking groups say they will carry "
         "on."},
    };
    return story;
}

Story seaglassLido() {
    Story story{.subcategory = "Fitness", .entity = "Seaglass Lido", .keyword = "lido"};
    story.background = {
        "The Seaglass lido is a fifty-metre open-air pool that had been closed for twelve years.",
        "Its supporters have always wanted it heated, so that people can swim for exercise all year.",
        "The nearest indoor pool has a waiting list for every class it runs.",
    };
    story.instalments = {
        {"Swimmers bid to reopen Seaglass lido",
         "A group of regular sea swimmers has taken a lease on the derelict pool.",
         "The swimmers collected the keys on {day} and found a birch tree growing in the deep end."},
        {"Volunteers dig out the Seaglass lido", "Two hundred helpers have removed forty tonnes of mud from the pool.",
         "A chain of buckets uncovered the original blue tiles on {day}, and most of them are unbroken."},
        {"Leak sets back Seaglass lido revival",
         "The pool lost a foot of water overnight during its first test filling.",
         "Divers traced the leak on {day} to a cracked drain, which will take a fortnight to replace."},
        {"Laundry’s waste heat to warm Seaglass lido",
         "A pipe from the laundry next door will keep the water at twenty-four degrees.",
         "The two neighbours signed an agreement on {day} that will cut the pool’s heating bill to almost nothing."},
        {"Doctors to prescribe swims at Seaglass lido",
         "Patients with stiff joints or low mood will be offered free sessions.",
         "Three surgeries joined the scheme on {day}, saying that exercise in water suits people who find walking "
         "painful."},
        {"Lifeguards recruited as Seaglass lido fills",
         "Sixteen lifeguards have qualified, and the water has passed its safety tests.",
         "The taps were turned off on {day} after running for four days, and steam is now rising from the surface."},
        {"Hundreds dive in as Seaglass lido reopens",
         "The first swimmers in twelve years entered the water at sunrise.",
         "An eighty-six-year-old who learned to swim there led the way on {day} and completed twenty lengths."},
    };
    return story;
}

Story greatSlumberStudy() {
    Story story{.subcategory = "Sleep", .entity = "Great Slumber Study", .keyword = "slumber"};
    story.background = {
        "The Great Slumber study is following the sleep of two thousand local volunteers.",
        "Each wears a wristband at night and fills in a short diary every morning.",
        "It is the largest survey of its kind to be carried out in people’s own homes.",
    };
    story.instalments = {
        {"Volunteers wanted for Great Slumber study",
         "Researchers are looking for people willing to have their sleep measured for six weeks.",
         "Recruitment opened on {day}, and organisers say that bad sleepers are just as welcome as good ones."},
        {"Great Slumber study finds county short of sleep",
         "The first results show that adults average only six and a half hours.",
         "Figures released on {day} suggest that most people overestimate their sleep by about forty minutes a night."},
        {"Gulls wake thousands, Great Slumber study shows",
         "Wristbands reveal that coastal residents stir together when the birds begin calling.",
         "Researchers were puzzled by a spike at five each morning until one of them spent {day} night by the "
         "harbour."},
        {"Pets disturb owners in Great Slumber study", "People who share a bed with a cat wake twice as often.",
         "The finding was published on {day}, but nine owners in ten said they had no intention of shutting the door."},
        {"Great Slumber study tests an earlier bedtime",
         "Half the volunteers will turn in thirty minutes sooner for a fortnight.",
         "The groups were drawn by lot on {day}, and both will take daily tests of mood and reaction time."},
        {"Early nights pay off in Great Slumber study",
         "Volunteers who went to bed sooner were happier and made fewer mistakes.",
         "Results on {day} showed that half an hour more in bed brought twenty minutes of extra sleep."},
        {"Great Slumber study ends with five sleep tips",
         "The final report recommends regular hours, dark rooms and earplugs near the sea.",
         "Volunteers handed back their wristbands on {day}, having recorded more than half a million hours of sleep."},
    };
    return story;
}

} // namespace

std::vector<Story> healthStories() {
    return {foxgloveMaternityUnit(), skylarkAirAmbulance(), billionStepsChallenge(), seaglassLido(),
            greatSlumberStudy()};
}

} // namespace newsglass::demo
