#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Beat rail() {
    Beat beat{.subcategory = "Rail", .organisation = "Coastline Rail Board"};
    beat.background = {
        "The Coastline Rail Board runs forty trains a day through the station, most of them full at peak times.",
        "Passenger numbers on the line have risen by a fifth in three years.",
        "The local rail users’ group said reliable trains mattered more to commuters than anything else.",
        "Travellers are advised to check the timetable before setting out for the station.",
    };
    beat.pieces = {
        {{"Extra morning trains promised for {town} commuters", "Rail timetable gains two early trains"},
         "Two more weekday trains will call at {town} before eight from the new year.",
         "Commuters in {town} will get two extra morning trains when the timetable changes in January. The first will "
         "leave at ten past six, in time for early shifts."},
        {{"Signal fault halts trains outside {town}", "Rail passengers stranded by failed signals"},
         "A signal failure near {town} stopped all trains for three hours on {day}.",
         "Hundreds of passengers were stranded on {day} when the signals failed just outside {town}. Engineers traced "
         "the fault to a damaged cable and had trains moving again by noon."},
        {{"{town} station to get lifts at last", "Step-free platforms approved for rail passengers"},
         "Wheelchair users will be able to reach both platforms at {town} by next summer.",
         "Two lifts are to be built at {town} station after a ten-year campaign. At present, anyone who cannot manage "
         "the footbridge must take a taxi to the next stop."},
        {{"Rail fares from {town} frozen until spring", "Train season tickets escape a price rise"},
         "Season tickets from {town} will cost the same until April, saving commuters about ninety pounds.",
         "Rail fares from {town} will not go up in January as planned. The freeze covers season tickets and day "
         "returns, and is meant to make up for a summer of delays."},
        {{"Fallen leaves slow trains on the coast line", "Slippery rails delay {town} trains again"},
         "Wet leaves on the track are adding ten minutes to journeys through {town}.",
         "Drivers have been told to brake early on the wooded stretch near {town}, where crushed leaves have left the "
         "rails slippery. A cleaning train now jets the track every night."},
        {{"Late train home returns to {town}", "Night trains are back on the weekend timetable"},
         "A midnight service to {town} will run on Fridays and Saturdays for a trial year.",
         "The last train to {town} will leave after midnight at weekends for the first time in a decade. Bar staff and "
         "theatregoers had petitioned for the service to return."},
        {{"Ticket office saved at {town} station", "Rail bosses drop plan to shut ticket office"},
         "The station counter at {town} will stay open after two thousand passengers objected.",
         "A plan to replace the ticket office at {town} with machines has been dropped. Older passengers said they "
         "relied on the clerks to find the cheapest fare."},
        {{"Longer trains to ease the morning crush", "More carriages for crowded {town} trains"},
         "The busiest services from {town} will grow from two carriages to four next month.",
         "Passengers who stand all the way from {town} should soon find a seat. Refurbished carriages will double the "
         "length of the three most crowded trains of the day."},
        {{"Track repairs will close the railway this weekend", "Buses replace {town} trains during track work"},
         "No trains will serve {town} this weekend while a mile of worn track is replaced.",
         "The railway through {town} will shut from Friday night so that crews can lay new rails and sleepers. "
         "Replacement buses will add about half an hour to most journeys."},
        {{"Volunteers restore the old station waiting room", "{town} station wins best-kept platform prize"},
         "Volunteers have repainted the waiting room at {town} station and won a prize for its platforms.",
         "A dozen volunteers spent their summer scraping, painting and planting at {town} station. Judges of the "
         "line’s annual awards praised the reopened waiting room and its working clock."},
    };
    return beat;
}

Beat roads() {
    Beat beat{.subcategory = "Roads", .organisation = "County Roads Office"};
    beat.background = {
        "The County Roads Office looks after nine hundred miles of road on a budget that has not grown in years.",
        "Traffic in the town has grown by a tenth since the last count.",
        "Drivers, cyclists and residents can send their comments to the council until the end of the month.",
        "A motoring group said drivers mainly wanted clear signs and fair warning of any changes.",
    };
    beat.pieces = {
        {{"Pothole repairs begin on {town} roads", "Drivers count the cost of deepening potholes"},
         "Crews will fill four hundred potholes around {town} after a surge in damaged tyres.",
         "Road crews moved into {town} on {day} to start on a backlog of four hundred potholes. One garage says it has "
         "replaced more tyres this autumn than in all of last year."},
        {{"Lower speed limit agreed for {town} roads", "Drivers must slow down outside schools"},
         "Roads around three {town} schools will have a twenty limit from next term.",
         "Councillors have voted to cut the speed limit near three schools in {town}. Parents had recorded cars "
         "passing the gates at almost twice the speed now proposed."},
        {{"Roadworks bring long queues to {town}", "Drivers face six weeks of roadworks"},
         "A gas main replacement will narrow the main road into {town} for six weeks.",
         "Temporary traffic lights went up on the main road into {town} on {day}, and queues soon stretched for a "
         "mile. The work will replace a gas main laid ninety years ago."},
        {{"New roundabout planned for crash junction", "{town} drivers to get a safer junction"},
         "A roundabout will replace the {town} crossroads where eleven crashes happened last year.",
         "The crossroads on the edge of {town} is to be rebuilt as a roundabout. Surveyors found that drivers pulling "
         "out could not see traffic coming over the brow of the hill."},
        {{"Parking charges to rise for {town} drivers", "Drivers lose their free hour of parking"},
         "The first hour in {town} car parks will cost eighty pence from January.",
         "Free parking in the centre of {town} is to end, with the money going to road repairs. Shopkeepers fear that "
         "customers will drive to the retail park instead."},
        {{"Cycle lane opens along busy {town} road", "Road space handed over to cyclists"},
         "A protected cycle lane now links the centre of {town} with its secondary school.",
         "Two miles of kerbed cycle lane opened in {town} on {day}. Pupils were the first to ride it, while drivers "
         "adjusted to a narrower road and two new crossings."},
        {{"Overturned lorry blocks the coast road", "Traffic diverted after lorry spill near {town}"},
         "The road near {town} was shut for five hours after a lorry shed its load.",
         "A lorry carrying turnips overturned on a bend near {town} on {day}, blocking both lanes. The driver was "
         "unhurt, and traffic was sent through back lanes until the evening."},
        {{"Smart traffic lights cut {town} queues", "Drivers save minutes with new traffic lights"},
         "Signals that sense waiting cars have cut rush-hour journeys across {town} by six minutes.",
         "Queues in {town} have shortened since sensors were fitted to eight sets of traffic lights. The signals now "
         "stay green for longer on whichever road is busiest."},
        {{"Bus lane cameras catch hundreds of drivers", "{town} drivers fined over new bus lane"},
         "Cameras on a new bus lane in {town} issued nine hundred fines in a month.",
         "Nine hundred drivers have been fined for using the bus lane in {town} since cameras were switched on. Many "
         "say the road markings are hard to see after dark."},
        {{"Traffic ban trial for {town} high street", "Road closed to cars on shopping Saturdays"},
         "Cars will be kept out of the centre of {town} on Saturdays until February.",
         "The high street in {town} will close to traffic every Saturday for a three-month trial. Delivery vans must "
         "leave by ten, and disabled drivers will keep their parking bays."},
    };
    return beat;
}

Beat ferries() {
    Beat beat{.subcategory = "Ferries", .organisation = "Merrow Sound Ferries"};
    beat.background = {
        "Merrow Sound Ferries carries about half a million passengers a year between the mainland and the islands.",
        "Islanders depend on the boats for post, groceries and hospital appointments.",
        "The crossing takes fifty minutes in calm water, and cars must be booked in advance.",
        "The harbour master said any change to sailings would be posted on the quay.",
    };
    beat.pieces = {
        {{"Winter ferry timetable starts at {town}", "Fewer ferry sailings as winter timetable begins"},
         "Daily crossings from {town} will drop from eight to five until the end of March.",
         "The ferry from {town} moves to its winter timetable next week, with five sailings a day. The early boat used "
         "by island pupils and nurses will keep its usual time."},
        {{"Engine trouble keeps {town} ferry in harbour", "Ferry passengers turned away after engine fault"},
         "All sailings from {town} were cancelled on {day} while engineers replaced a fuel pump.",
         "The {town} ferry stayed tied up on {day} after a fuel pump failed during morning checks. A smaller relief "
         "boat took foot passengers, but cars were left on the quay."},
        {{"Cheaper ferry fares agreed for islanders", "Island pupils to ride {town} ferry free"},
         "Island residents will pay a third less on the {town} ferry, and pupils nothing.",
         "Islanders have won their campaign for lower fares on the crossing to {town}. Adults will get a third off "
         "with a resident’s card, and schoolchildren will travel free."},
        {{"New ferry ramp opens at {town} harbour", "Ferry loading speeds up with wider ramp"},
         "A wider ramp at {town} lets cars board the ferry in half the time.",
         "Cars drove onto the ferry two abreast at {town} on {day} as a new steel ramp came into use. It floats with "
         "the tide, so boats can load at any hour."},
        {{"Dredging clears the way for ferry sailings", "{town} harbour dredged after ferry touches bottom"},
         "Silt is being removed from the {town} channel so ferries can berth at low tide.",
         "A dredger has started work in {town} harbour, a month after the ferry scraped the bottom on a low tide. It "
         "will lift twenty thousand tonnes of silt."},
        {{"Record year for the {town} ferry", "Ferry crossings draw record passenger numbers"},
         "More people have taken the ferry from {town} this year than in any year before.",
         "The {town} ferry has passed its annual passenger record with weeks to spare. Managers credit a warm summer "
         "and a growing number of people who commute from the islands."},
        {{"Ferry skipper retires after forty years", "{town} harbour salutes its retiring ferry skipper"},
         "Boats sounded their horns at {town} as the longest-serving skipper made a final crossing.",
         "The senior skipper on the {town} ferry berthed for the last time on {day}, after some thirty thousand "
         "crossings. Passengers lined the rail to applaud as the ropes went ashore."},
        {{"Sunday ferry sailings return to {town}", "Islanders win back their Sunday ferry"},
         "Two Sunday crossings from {town} will be restored after a gap of six years.",
         "The ferry will sail from {town} on Sundays again from next month. Island guest houses said the gap in the "
         "timetable had cost them most of their weekend trade."},
        {{"Ferry booking system leaves passengers adrift", "Double bookings cause queues for {town} ferry"},
         "A software fault sold the same car spaces twice on sailings from {town}.",
         "Thirty cars were left behind at {town} on {day} after the ferry’s new booking system oversold the deck. An "
         "extra evening sailing cleared the queue, and fares were refunded."},
        {{"Heated shelter opens for ferry passengers", "{town} ferry terminal gets a warm waiting room"},
         "Foot passengers at {town} can now wait for the ferry indoors, with seats and lockers.",
         "A waiting room has opened on the ferry pier at {town}, replacing an open-sided shelter. It has sixty seats, "
         "a tea counter and a screen showing the boat’s position."},
    };
    return beat;
}

} // namespace

Desk transportDesk() {
    return {"Transport", {rail(), roads(), ferries()}, transportStories()};
}

} // namespace newsglass::demo
