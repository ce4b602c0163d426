#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Beat music() {
    Beat beat{.subcategory = "Music", .organisation = "Merrowshire Music Society"};
    beat.background = {
        "The Merrowshire Music Society supports about eighty concerts a year in halls, churches and pubs.",
        "Audiences for live music in the town have grown steadily for three seasons.",
        "Concert tickets are sold at the door, and listeners under eighteen get in free.",
        "Local musicians say that what they need most is affordable space to rehearse.",
    };
    beat.pieces = {
        {{"{town} choir wins national singing prize", "Choir sings its way to a national title"},
         "An amateur choir from {town} has beaten forty others with an unaccompanied folk song.",
         "Sixty singers from {town} came home with a national trophy on {day}. The judges praised their quiet singing, "
         "and the choir gave an encore on the coach."},
        {{"Brass band marks centenary with concert", "{town} band plays a centenary concert"},
         "The brass band in {town} will celebrate a hundred years with a newly written march.",
         "Former players are returning to {town} to join the band’s birthday concert on {soon}. The programme includes "
         "the first piece it ever played, from the original handwritten parts."},
        {{"Jazz festival announces its line-up", "Jazz musicians head to {town} for festival"},
         "Thirty bands will play in cellars and cafés during the {town} jazz weekend.",
         "The jazz festival in {town} will be its biggest yet, organisers said on {day}. A celebrated trumpeter opens "
         "the weekend, and a midnight jam session closes it."},
        {{"Review: youth orchestra shines in concert", "Young {town} orchestra tackles its first symphony"},
         "Seventy young musicians in {town} earned a standing ovation for their first full symphony.",
         "The youth orchestra played with real fire in {town} on {day}. The horns wobbled once, but the slow movement "
         "was as tender as any professional performance."},
        {{"Folk singer records album in {town} chapel", "Folk album revives forgotten sea songs"},
         "A singer from {town} has recorded twelve songs collected from retired fishermen.",
         "Songs once sung on the boats of {town} have been gathered on a new album. It was recorded in a single day, "
         "with only a fiddle and a concertina for company."},
        {{"Teenage band lands a record deal", "{town} guitar band signs first album deal"},
         "Four school friends from {town} will record an album after one song spread online.",
         "A band that rehearses in a {town} garage signed with an independent label on {day}. They will tour in the "
         "summer, once the drummer has finished her exams."},
        {{"Music venue saved by its regulars", "{town} music fans buy their favourite venue"},
         "Six hundred people have bought shares to keep live music in a {town} cellar.",
         "The only small music venue in {town} now belongs to its audience. Bands who started out on its tiny stage "
         "returned to play benefit concerts for the campaign."},
        {{"Donated instruments bring music to schools", "{town} attics yield instruments for young musicians"},
         "An appeal in {town} has collected two hundred unused instruments for children.",
         "Violins, clarinets and one tuba have been handed in across {town}. Volunteers will repair them and lend them "
         "to pupils who want music lessons but cannot afford an instrument."},
        {{"Pianist plays a twelve-hour charity concert", "Piano marathon fills {town} hall with music"},
         "A pianist in {town} played from morning until night without repeating a piece.",
         "Listeners came and went all day on {day} as a {town} piano teacher worked through three centuries of music. "
         "The collection will pay to restring the hall’s grand piano."},
        {{"Singers wanted for winter carol concert", "{town} choir seeks voices for winter concert"},
         "A choir in {town} needs a hundred extra singers, and there are no auditions.",
         "Anyone in {town} who enjoys singing is invited to join a massed choir this winter. There are four "
         "rehearsals, and tenors will be especially welcome."},
    };
    return beat;
}

Beat theatre() {
    Beat beat{.subcategory = "Theatre", .organisation = "Lamplight Players"};
    beat.background = {
        "The Lamplight Players, the county’s oldest theatre company, help to stage a dozen productions a year.",
        "Theatre audiences in the town are at their highest for a decade.",
        "The box office holds back twenty cheap seats for every performance.",
        "Most of those who work on stage and behind the scenes are volunteers.",
    };
    beat.pieces = {
        {{"Pantomime rehearsals begin at {town} theatre", "Theatre unveils its pantomime cast"},
         "This year’s pantomime in {town} has a cast of forty and a flying goose.",
         "Rehearsals started in {town} on {day} for the theatre’s biggest show of the year. The dame, a dentist by "
         "day, has eleven costume changes."},
        {{"Review: a comedy that stops the show", "Review: farce delights {town} theatre audience"},
         "A fast and silly farce in {town} gets every slammed door exactly right.",
         "The new comedy at {town} starts slowly and then never lets up. On {day} the actors had to wait a full minute "
         "for the audience to stop laughing."},
        {{"New play puts {town} history on stage", "Fishermen’s wives inspire a new stage play"},
         "A play drawn from interviews with women in {town} opens on {soon}.",
         "A playwright spent a year recording memories in {town} before writing her new drama. Several of the women "
         "she interviewed will be sitting in the front row."},
        {{"Understudy saves opening night at theatre", "{town} understudy takes the stage and triumphs"},
         "An understudy in {town} played the lead at two hours’ notice on {day}.",
         "When the leading actor lost his voice, a twenty-year-old stagehand in {town} stepped in. He knew every line, "
         "and the cast pushed him forward for a solo bow."},
        {{"Theatre roof appeal reaches its goal", "{town} theatre to reopen after repairs"},
         "The playhouse in {town} has raised enough to mend its roof and replace its seats.",
         "Audiences in {town} will no longer need to avoid the drips in row F. Builders move into the theatre in "
         "January, and the curtain should rise again by Easter."},
        {{"Youth theatre stages its own drama", "Young {town} actors write their own play"},
         "Teenagers in {town} have written, designed and directed a play about leaving home.",
         "The youth theatre in {town} handed its whole autumn production to its members. Their play is set at a bus "
         "stop and runs for three nights from {soon}."},
        {{"Theatre sells off its costume store", "Stage costumes go on sale in {town}"},
         "Two thousand outfits from fifty years of plays will be sold in {town}.",
         "Crowns, capes and both halves of a horse are for sale at the theatre in {town}. The wardrobe mistress says "
         "she needs the room for next season’s productions."},
        {{"Touring actors bring theatre to village halls", "Two actors play thirty parts in {town}"},
         "A touring company is bringing an epic to {town} with two actors and a ladder.",
         "The whole set for the play arriving in {town} on {soon} fits into one small van. Its two performers switch "
         "between thirty characters by changing hats."},
        {{"Murder mystery breaks theatre box office record", "{town} theatre extends its sold-out thriller"},
         "A stage thriller in {town} will run for another fortnight after selling every seat.",
         "The theatre in {town} has added twelve performances of its murder mystery. The cast learn three different "
         "endings, and not even they know which is coming until the interval."},
        {{"Relaxed performances open theatre to more families", "{town} theatre adds relaxed matinees"},
         "The theatre in {town} will soften its lights and sound for one matinee a month.",
         "Audiences will be free to move about and make noise at new matinees in {town}. Actors will introduce "
         "themselves before the play so that nothing comes as a fright."},
    };
    return beat;
}

Beat books() {
    Beat beat{.subcategory = "Books", .organisation = "County Library Service"};
    beat.background = {
        "The County Library Service lent more than a million books last year, a third of them to children.",
        "Booksellers say that interest in local authors has never been stronger.",
        "The town has nine reading groups, most of which have a waiting list.",
        "Librarians can order any book in the county’s collection free of charge.",
    };
    beat.pieces = {
        {{"{town} author shortlisted for novel prize", "Debut novel makes book prize shortlist"},
         "A first novel written on night shifts in {town} is up for a national prize.",
         "A care worker from {town} is one of six authors shortlisted for a fiction award. Her book, about three "
         "sisters and a boarding house, was rejected nineteen times."},
        {{"Library book returned sixty years late", "Overdue book finds its way back to {town}"},
         "A book of sea stories has come back to {town} library with an apology.",
         "A parcel opened at {town} library on {day} held a book borrowed six decades ago. The reader wrote that he "
         "had been meaning to finish it, and the fine was waived."},
        {{"Independent bookshop opens in {town}", "Former butcher’s shop reopens selling books"},
         "{town} has a bookshop again, eleven years after the last one closed.",
         "Novels now line the tiled walls of an old butcher’s shop in {town}. The owners have stocked six thousand "
         "books and plan to host an author every month."},
        {{"Book festival brings forty authors to {town}", "Authors announced for winter book festival"},
         "Novelists, poets and historians will speak at a three-day book festival in {town}.",
         "The programme for the {town} book festival was published on {day}. It includes a crime writers’ panel, a "
         "poetry walk and bedtime stories read in the town hall."},
        {{"Library to stay open in the evenings", "{town} readers win longer library hours"},
         "The library in {town} will open until eight on three nights a week.",
         "Readers who work during the day will be able to use {town} library again from next month. Loans rose by a "
         "quarter during a summer trial of later hours."},
        {{"Crime novel puts {town} on the map", "Readers track down a crime novel’s setting"},
         "Fans of a best-selling detective book are visiting the {town} streets it describes.",
         "The author changed the names, but readers soon recognised {town} in her latest mystery. The bookshop now "
         "hands out a map showing where each body was found."},
        {{"Rare book discovered in charity shop", "First edition book found in {town} donation box"},
         "A novel priced at two pounds in {town} turns out to be worth thousands.",
         "A volunteer sorting books in {town} noticed a misprint that marks a rare first edition. It still has its "
         "paper jacket and will go to auction next month."},
        {{"Poet publishes first book at ninety", "{town} poet’s first book sells out"},
         "A ninety-year-old from {town} has published poems she kept in a drawer for decades.",
         "A retired seamstress read from her first collection to a full library in {town} on {day}. Her grandson found "
         "the poems and sent them to a publisher."},
        {{"Children read ten thousand library books", "Young {town} readers smash their book target"},
         "Children in {town} have doubled the target set for this year’s reading challenge.",
         "Young readers in {town} collected medals on {day} for finishing six books each. Comic adventures were "
         "borrowed most, followed by anything with a shark on the cover."},
        {{"Ten books for long winter evenings", "{town} librarians pick their books of the year"},
         "Library staff in {town} recommend the novels and memoirs they could not put down.",
         "A ghost story, a shepherd’s diary and a very long family saga top the list chosen in {town}. Extra copies of "
         "all ten books have been ordered."},
    };
    return beat;
}

} // namespace

Desk cultureDesk() {
    return {"Culture", {music(), theatre(), books()}, cultureStories()};
}

} // namespace newsglass::demo
