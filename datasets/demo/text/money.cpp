#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Beat housing() {
    Beat beat{.subcategory = "Housing", .organisation = "Merrowshire Housing Trust"};
    beat.background = {
        "The Merrowshire Housing Trust says a typical home in the county now costs eight times the average wage.",
        "About two thousand households are on the waiting list for an affordable home.",
        "Estate agents say that demand for houses and flats still far outstrips supply.",
        "Housing advisers offer free help to tenants and buyers at the town hall every week.",
    };
    beat.pieces = {
        {{"House prices climb again in {town}", "House prices outpace wages for another year"},
         "The average home in {town} costs six per cent more than a year ago.",
         "House prices in {town} have risen for the fifth year running, according to sales recorded this autumn. "
         "Terraced homes near the centre gained most, and many sold within a week."},
        {{"Rents in {town} reach a new high", "Tenants squeezed as rents rise again"},
         "A two-bedroom flat in {town} now rents for nine hundred pounds a month.",
         "Tenants in {town} are paying record rents, with a dozen applicants chasing each flat. Letting agents blame a "
         "shortage caused by landlords selling up or turning to holiday lets."},
        {{"Sixty affordable homes approved for {town}", "Old depot to make way for affordable homes"},
         "A disused depot in {town} will become sixty homes for local families to rent.",
         "Planners approved sixty homes on the old depot site in {town} on {day}. Rents will be set a fifth below the "
         "market, and local families will have first choice."},
        {{"Mortgage offers improve for first-time buyers", "Cheaper mortgages tempt {town} home buyers"},
         "Brokers in {town} report their busiest month in years as mortgage costs ease.",
         "First-time buyers are returning to {town} after lenders trimmed the cost of five-year mortgages. A couple "
         "borrowing for a typical flat would pay seventy pounds a month less than in spring."},
        {{"Empty homes in {town} face double tax", "Owners of empty homes told to pay more"},
         "Houses left vacant in {town} for a year will be charged twice the usual tax.",
         "The owners of two hundred empty houses in {town} will see their bills double in April. The council hopes "
         "they will choose to sell or let them instead."},
        {{"Landlords ordered to fix damp {town} flats", "Tenants win repairs to damp rented homes"},
         "Inspectors found mould in a third of the rented flats they visited in {town}.",
         "Fourteen landlords in {town} have been given two months to deal with damp and mould. Those who miss the "
         "deadline can be fined and made to repay rent."},
        {{"Holiday lets capped to protect {town} homes", "New limit on turning homes into holiday lets"},
         "Owners in {town} will need permission before letting a whole house to visitors.",
         "Councillors have capped holiday lets in {town} at one house in ten. On some streets near the water, fewer "
         "than half the homes are lived in all year."},
        {{"Flats above shops become new homes", "{town} turns empty storerooms into rented homes"},
         "Grants will convert unused floors above {town} shops into thirty flats for rent.",
         "Storerooms above the shops of {town} are to become flats under a new grant scheme. Owners who take the money "
         "must keep rents affordable for ten years."},
        {{"Home buyers wait months for the keys", "House sales in {town} stall over paperwork"},
         "Buying a house in {town} now takes five months because of slow property searches.",
         "A backlog of property searches is holding up house sales across {town}. Some buyers have seen their mortgage "
         "offers expire before they could exchange contracts."},
        {{"Neighbours club together to build their own homes", "Self-build homes take shape in {town}"},
         "Twelve {town} families are building their own street, at two thirds of market prices.",
         "The first roof went on at a self-build site in {town} on {day}. Each household gives twenty hours of labour "
         "a week in place of a cash deposit."},
    };
    return beat;
}

Beat savings() {
    Beat beat{.subcategory = "Savings", .organisation = "Tidewater Penny Mutual"};
    beat.background = {
        "Tidewater Penny Mutual, the county’s largest savings society, says one member in four has nothing set aside.",
        "Advisers suggest keeping enough in an easy-access account to cover three months of bills.",
        "Rising prices have eaten into the value of household savings over the past two years.",
        "Free and impartial money advice is available at the library on weekday mornings.",
    };
    beat.pieces = {
        {{"Savers offered best interest rates in years", "{town} savers queue for five per cent account"},
         "A one-year savings bond paying five per cent has drawn queues in {town}.",
         "Savers queued outside a branch in {town} on {day} to open a bond paying five per cent. The money is locked "
         "away for a year, and the offer is limited."},
        {{"Pensioners urged to claim missing payments", "{town} pensioners miss out on unclaimed cash"},
         "Six hundred pensioners in {town} are not claiming a top-up they are entitled to.",
         "Pensioners in {town} are missing out on an average of forty pounds a week, a survey has found. Many wrongly "
         "believe that having modest savings rules them out."},
        {{"Savers warned about fake investment calls", "Phone fraud costs {town} savers thousands"},
         "Callers posing as advisers have taken eighty thousand pounds from savers in {town}.",
         "Nine savers in {town} have lost money to callers offering bonds that do not exist. Police say no genuine "
         "adviser will ever press for a transfer on the same day."},
        {{"Credit union signs up its thousandth saver", "{town} savers flock to the credit union"},
         "Membership of the credit union in {town} has doubled in just two years.",
         "The credit union in {town} welcomed its thousandth member on {day}. Most pay in a few pounds a week, and "
         "their deposits fund small loans to their neighbours."},
        {{"School savings club teaches pupils about interest", "Young savers open accounts at {town} school"},
         "Pupils in {town} are running their own savings club, with deposits from ten pence.",
         "Children at a primary school in {town} now take turns as cashiers every Friday. Their savings club has "
         "ninety accounts and pays a little interest at the end of term."},
        {{"Forgotten savings accounts traced to {town} families", "Savers reunited with long-lost accounts"},
         "A tracing service has returned two hundred thousand pounds to households in {town}.",
         "Old passbooks found in drawers have proved valuable for three hundred people in {town}. One woman recovered "
         "an account opened for her christening, with fifty years of interest."},
        {{"Loyal savers lose out on interest", "Old accounts pay {town} savers almost nothing"},
         "Savers in {town} could treble their interest by moving money out of older accounts.",
         "Half the savers questioned in {town} have not switched accounts for a decade. Many earn less than one per "
         "cent, while new customers are offered three times as much."},
        {{"How to make a small pension go further", "Pension advice sessions fill up in {town}"},
         "Free sessions in {town} explain when to draw a pension and how to avoid fees.",
         "Extra pension workshops have been added in {town} after the first sold out. The main advice is to track down "
         "old workplace schemes and compare their charges before retiring."},
        {{"Households dip into savings to pay bills", "{town} families are saving less this year"},
         "Withdrawals from savings accounts in {town} have exceeded deposits for six months running.",
         "Families in {town} are drawing on their savings to meet everyday costs, branch figures show. Heating bills "
         "and car repairs are the reasons they give most often."},
        {{"Christmas savings clubs pay out early", "{town} savers collect a year of spare change"},
         "Savings clubs in {town} are handing back a record sum before the festive season.",
         "Members of savings clubs in {town} began collecting their money on {day}. The average saver has put by four "
         "hundred pounds since January, a few coins at a time."},
    };
    return beat;
}

Beat jobs() {
    Beat beat{.subcategory = "Jobs", .organisation = "County Employers’ Forum"};
    beat.background = {
        "The County Employers’ Forum says there are about three vacancies for every four people seeking work.",
        "Wages in the area remain roughly a tenth below the national average.",
        "Employers have long complained that skilled young workers leave for better pay in the cities.",
        "The job centre said its advisers could help with applications, training and interviews.",
    };
    beat.pieces = {
        {{"Factory expansion brings ninety jobs to {town}", "Pump maker to hire ninety more workers"},
         "A pump factory in {town} is adding a night shift after winning an export order.",
         "Ninety jobs are being created at a pump factory in {town}, which has won its largest ever order. Hiring "
         "starts next week, and no experience is needed for most posts."},
        {{"Warehouse closure puts {town} jobs at risk", "Workers told their warehouse will shut"},
         "Seventy staff in {town} face redundancy when a distribution warehouse closes in March.",
         "Workers at a warehouse in {town} were told on {day} that it will close in the spring. Some will be offered "
         "jobs at another site forty miles away."},
        {{"Wages rise as {town} employers compete for staff", "Staff shortages push up wages for workers"},
         "Pay in {town} has risen by five per cent as firms struggle to fill vacancies.",
         "Employers in {town} are raising wages to hold on to their staff. Care workers and cooks have gained most, "
         "and several firms now pay a bonus to new starters."},
        {{"Apprentice jobs double at {town} firms", "Employers take on record number of apprentices"},
         "Firms in {town} have hired 120 apprentices this year, twice as many as last.",
         "School leavers in {town} are choosing apprenticeships in record numbers. Welding and plumbing are the most "
         "popular trades, and nine in ten trainees are kept on afterwards."},
        {{"Workers keep their four-day week after trial", "{town} employer makes four-day week permanent"},
         "A print firm in {town} found that output held steady when staff worked fewer days.",
         "Forty workers at a print firm in {town} will keep their Fridays off on full pay. During a six-month trial, "
         "sick leave halved and no deadlines were missed."},
        {{"Hundreds queue at {town} jobs fair", "Jobs fair offers interviews on the spot"},
         "Thirty employers met jobseekers in {town}, and fifty people left with an offer.",
         "More than six hundred people came to a jobs fair in {town} on {day}. Hotels, builders and care homes held "
         "interviews at their stands and filled fifty posts."},
        {{"Older workers retrain for new jobs", "Over-fifties return to work in {town}"},
         "A retraining course in {town} has found jobs for forty people aged over fifty.",
         "A former postman is now a bookkeeper, thanks to a course for older workers in {town}. Most of its first "
         "class found jobs within a month of finishing."},
        {{"Seasonal jobs go unfilled in {town}", "Shops struggle to hire winter workers"},
         "Two hundred temporary posts in {town} are still vacant as the busy season nears.",
         "Shops and sorting offices in {town} cannot find enough temporary workers this year. Managers say students "
         "want longer contracts and shifts that are fixed in advance."},
        {{"Underpaid workers to get their wages back", "{town} employers ordered to repay wages"},
         "Five firms in {town} must repay staff who earned less than the legal minimum.",
         "Inspectors have recovered thirty thousand pounds for workers in {town}. Their employers had docked wages for "
         "uniforms and had not paid for time spent locking up."},
        {{"Shared offices draw remote workers to {town}", "Remote jobs fill a once empty office block"},
         "A shared workspace in {town} has let all eighty desks within its first year.",
         "An office block that stood empty in {town} is full again, rented by the desk. Most of its users have jobs "
         "with city employers and commute only once a month."},
    };
    return beat;
}

} // namespace

Desk moneyDesk() {
    return {"Money", {housing(), savings(), jobs()}, moneyStories()};
}

} // namespace newsglass::demo
