#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Beat hospitals() {
    Beat beat{.subcategory = "Hospitals", .organisation = "Merrowshire Health Board"};
    beat.background = {
        "The Merrowshire Health Board runs three hospitals and eleven clinics for a growing and ageing population.",
        "Doctors say that winter is always the busiest time on the wards.",
        "A patients’ group said that people valued being treated close to home.",
        "Hospital managers will report on progress at their next public meeting.",
    };
    beat.pieces = {
        {{"Hospital waiting times fall in {town}", "Weekend surgery cuts hospital waiting list"},
         "Patients in {town} now wait eleven weeks for routine operations, down from twenty.",
         "Surgeons at the hospital in {town} have been operating on Saturdays since spring. They have carried out six "
         "hundred extra hip, knee and cataract operations."},
        {{"New scanner arrives at {town} hospital", "Patients spared long trips for hospital scans"},
         "A new scanner in {town} will save patients a sixty-mile round trip.",
         "A crane lowered a five-tonne scanner through the hospital roof in {town} on {day}. It will see thirty "
         "patients a day and give doctors results within hours."},
        {{"Hospital welcomes forty new nurses", "Newly trained nurses join {town} wards"},
         "Forty nurses have started work in {town}, allowing a closed ward to reopen.",
         "The largest group of new nurses in years began at {town} hospital on {day}. Most trained locally, and each "
         "will be paired with an experienced colleague for a year."},
        {{"Flu cases put hospital under pressure", "{town} doctors urge flu jabs as wards fill"},
         "Admissions for flu have doubled in a fortnight at the hospital in {town}.",
         "Doctors in {town} have opened twelve extra beds to cope with an early flu season. They say that most of the "
         "patients admitted had not been vaccinated."},
        {{"Children’s hospital ward gets a makeover", "Young patients redesign their {town} hospital ward"},
         "The children’s ward in {town} has reopened with beds for parents to stay overnight.",
         "Young patients chose the colours for their refurbished ward in {town}. It has a playroom, a quiet room for "
         "teenagers and a folding bed beside every cot."},
        {{"Walk-in clinic opens for {town} patients", "New clinic eases hospital emergency queues"},
         "Nurses at a new clinic in {town} will treat minor injuries without an appointment.",
         "Patients with cuts, sprains and burns can now be seen in {town} seven days a week. The clinic should take a "
         "fifth of the load off the emergency department."},
        {{"Surgeons use robot for first operation", "Robot assists surgeons at {town} hospital"},
         "A patient in {town} went home a day after robot-assisted kidney surgery.",
         "Surgeons in {town} guided four robotic arms through tiny incisions on {day}. They say the method means less "
         "pain for patients and a much shorter stay in hospital."},
        {{"Hospital care moves into patients’ homes", "{town} nurses run a hospital ward at home"},
         "Thirty patients in {town} are being monitored by hospital nurses from their own beds.",
         "Patients in {town} who would once have been admitted are being sent home with sensors and a tablet. Nurses "
         "visit daily, and a doctor reviews the readings every morning."},
        {{"Hospital visiting hours to be extended", "{town} hospital lets families visit all day"},
         "Relatives can now visit patients in {town} at any time from eight until eight.",
         "The hospital in {town} has scrapped its two-hour visiting slot. Nurses found during a trial that patients "
         "ate better and went home sooner when their families were around."},
        {{"Midwives celebrate hospital’s busiest month", "Baby boom keeps {town} hospital midwives busy"},
         "The maternity unit in {town} delivered a record ninety babies last month.",
         "Midwives at {town} hospital have had their busiest month on record, with four sets of twins. The unit, once "
         "threatened with closure, is now to gain two more rooms."},
    };
    return beat;
}

Beat fitness() {
    Beat beat{.subcategory = "Fitness", .organisation = "Active Merrowshire"};
    beat.background = {
        "Active Merrowshire says that one adult in three gets less than half an hour of exercise a week.",
        "Regular activity lowers the risk of heart disease and helps to lift the mood.",
        "Instructors advise beginners to start gently and build up over several weeks.",
        "A list of free exercise sessions is available from the leisure centre.",
    };
    beat.pieces = {
        {{"A brisk daily walk boosts fitness", "{town} walkers get fit in twenty minutes"},
         "Volunteers in {town} lowered their blood pressure by walking briskly every day.",
         "Two hundred people in {town} agreed to walk for twenty minutes a day for three months. Most finished fitter "
         "and slimmer, and nearly all have kept up the habit."},
        {{"Outdoor gym opens in {town} park", "Free exercise machines installed in the park"},
         "A free outdoor gym in {town} has twelve machines suitable for all ages.",
         "Joggers and grandparents tried out new exercise equipment in {town} on {day}. An instructor will be on hand "
         "on Sunday mornings to show people how to use it."},
        {{"Strength exercise keeps pensioners on their feet", "{town} pensioners take up weights for fitness"},
         "A weightlifting class for the over-seventies in {town} has halved falls among its members.",
         "The oldest lifter at a gym in {town} is ninety-one. Her class practises squats and carries twice a week, "
         "building the muscles needed for stairs and shopping."},
        {{"Beginners’ running club gets {town} fit", "From sofa to fitness in nine weeks"},
         "Eighty new runners in {town} have completed their first five kilometres together.",
         "A group who could barely jog for a minute in the summer ran five kilometres in {town} on {day}. Their coach "
         "says the secret is going slowly enough to chat."},
        {{"Sea swimmers take the plunge for fitness", "{town} swimmers keep fit through the winter"},
         "A dawn swimming group in {town} has grown from five members to two hundred.",
         "Swimmers in woolly hats wade into the sea at {town} every morning. They stay in for only a few minutes, "
         "never go alone and warm up slowly afterwards."},
        {{"Five exercises to do at your desk", "{town} office staff try hourly exercise breaks"},
         "Three minutes of movement every hour eased back pain for office staff in {town}.",
         "A bell rings every hour at one office in {town}, and everybody stands up to stretch. A physiotherapist chose "
         "five simple exercises that need no equipment."},
        {{"Dance classes prove a hit for fitness", "{town} dances its way to better fitness"},
         "Evening dance sessions in {town} are attracting people who dislike the gym.",
         "More than a hundred people now come to a weekly dance workout in {town}. An hour on the floor burns as much "
         "energy as a jog, the teacher says."},
        {{"Daily mile improves pupils’ fitness", "{town} pupils get fit with a daily run"},
         "Children in {town} are fitter and calmer after a term of running every morning.",
         "Every pupil at a primary school in {town} runs or walks for fifteen minutes before lessons. Tests show "
         "better stamina, and the teachers have started joining in."},
        {{"Yoga class helps stiff backs get moving", "Gentle yoga exercise catches on in {town}"},
         "Builders and farmers in {town} are taking up yoga to ease their aching backs.",
         "A yoga class in {town} is aimed at people who cannot touch their toes. Its members, most of them manual "
         "workers, report less pain after eight weeks of exercise."},
        {{"Gym fees waived to get teenagers active", "{town} teenagers offered free gym sessions"},
         "Teenagers in {town} can use the gym for nothing after school this winter.",
         "The leisure centre in {town} is opening its fitness room to teenagers free of charge. Three hundred signed "
         "up in the first week, more than half of them girls."},
    };
    return beat;
}

Beat sleep() {
    Beat beat{.subcategory = "Sleep", .organisation = "Stillhour Sleep Centre"};
    beat.background = {
        "The Stillhour Sleep Centre says most adults need between seven and nine hours a night.",
        "Poor sleep is linked to low mood, weight gain and a weaker memory.",
        "Specialists recommend getting up at the same time every day, even at weekends.",
        "Anyone who has slept badly for more than a month is advised to seek help.",
    };
    beat.pieces = {
        {{"Phones at bedtime steal an hour of sleep", "{town} families ban phones for better sleep"},
         "Families in {town} slept longer after leaving their phones downstairs at night.",
         "Fifty households in {town} charged their phones in the kitchen for a month. Adults fell asleep twenty "
         "minutes sooner, and teenagers gained almost an hour a night."},
        {{"Later school start helps teenagers sleep", "{town} pupils sleep longer with later start"},
         "A school in {town} has seen lateness halve since moving lessons to half past nine.",
         "Teenagers in {town} are getting forty minutes more sleep under a new timetable. Their body clocks naturally "
         "run late, so early nights alone had made little difference."},
        {{"Insomnia course offers sleep without pills", "{town} insomnia group learns to sleep again"},
         "A six-week course in {town} has helped most participants to overcome their insomnia.",
         "People in {town} who had lain awake for years are sleeping through the night. The course teaches them to go "
         "to bed later and get up if sleep does not come."},
        {{"How long should a nap last?", "{town} sleep study finds the ideal nap"},
         "Twenty minutes is the best length for a nap, a study in {town} suggests.",
         "Volunteers in {town} were woken after naps of different lengths and given puzzles to solve. Short sleepers "
         "were sharpest, while those who had an hour felt groggy."},
        {{"Loud snoring may signal a sleep disorder", "{town} snorers offered home sleep tests"},
         "Heavy snorers in {town} can borrow a monitor that checks their breathing overnight.",
         "A finger clip worn for one night is helping to find sleep apnoea in {town}. The condition interrupts "
         "breathing and leaves people exhausted, but it is easily treated."},
        {{"Night workers get help with sleep", "{town} shift workers learn to sleep by day"},
         "Blackout blinds and planned naps are helping night staff in {town} to rest.",
         "Bakers, carers and drivers in {town} have been given sleep coaching. They are told to wear dark glasses on "
         "the way home and to keep the bedroom cool."},
        {{"Morning light is key to winter sleep", "Dark mornings upset sleep in {town}"},
         "Half an hour outdoors before ten improved sleep for volunteers in {town}.",
         "Short days can leave the body clock adrift, a sleep talk in {town} heard on {day}. Even a cloudy morning is "
         "many times brighter than a well-lit room."},
        {{"Afternoon coffee could be ruining your sleep", "{town} coffee drinkers put sleep to the test"},
         "Volunteers in {town} slept more deeply when they gave up caffeine after lunch.",
         "Sixty coffee lovers in {town} wore sleep trackers for a fortnight. A cup at four o’clock cut their deep "
         "sleep by a fifth, although few of them noticed."},
        {{"Tired parents offered baby sleep advice", "{town} sleep sessions help exhausted parents"},
         "Drop-in sessions in {town} explain what is normal for a baby’s sleep.",
         "New parents in {town} can now get sleep advice over a cup of tea. Health visitors suggest a short, regular "
         "bedtime routine and taking the early shift in turns."},
        {{"Cooler bedrooms make for deeper sleep", "{town} sleepers turn down the heat"},
         "A survey in {town} found that people sleep best at about eighteen degrees.",
         "Thermometers placed in three hundred {town} bedrooms showed that most are too warm. The body must cool "
         "slightly to fall asleep, so lighter bedding can help."},
    };
    return beat;
}

} // namespace

Desk healthDesk() {
    return {"Health", {hospitals(), fitness(), sleep()}, healthStories()};
}

} // namespace newsglass::demo
