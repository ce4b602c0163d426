#include "datasets/demo/text/copy.h"

namespace newsglass::demo {
namespace {

Story saintOrrinBells() {
    Story story{.subcategory = "Music", .entity = "Saint Orrin Bells", .keyword = "orrin"};
    story.background = {
        "The eight bells of Saint Orrin were cast three centuries ago and are prized for their tone.",
        "They fell silent nine years ago, when their oak frame was found to be rotten.",
        "A full peal takes about three hours and must be rung from memory.",
    };
    story.instalments = {
        {"Saint Orrin bells lowered for repair",
         "All eight bells have left the tower for the first time since they were hung.",
         "The heaviest bell, weighing a tonne, came down through a trapdoor on {day} with an inch to spare."},
        {"Crack found in oldest Saint Orrin bell", "The tenor bell must be welded or melted down and cast again.",
         "Founders discovered a hairline crack on {day}, which explains a sour note that ringers had long complained "
         "about."},
        {"Villagers give metal for Saint Orrin bell",
         "Old trumpets and candlesticks will go into the recast tenor bell.",
         "Families watched on {day} as their gifts were dropped into the furnace and poured, glowing, into the mould."},
        {"Novices learn to ring Saint Orrin bells",
         "Twenty beginners are practising on handbells while the real ones are tuned.",
         "The recruits, aged from eleven to seventy, got through their first tune without a collision on {day}."},
        {"Composer writes music for Saint Orrin bells",
         "A new piece for bells, choir and brass will mark their return.",
         "The composer delivered her score on {day}, and says the audience should listen from the churchyard."},
        {"Saint Orrin bells come home by cart",
         "Two horses drew the restored bells through streets lined with schoolchildren.",
         "The bells arrived on {day} decked in ivy, and will be hoisted into a new steel frame this week."},
        {"Saint Orrin bells ring out again", "Nine years of silence ended with a concert heard four miles away.",
         "The first notes sounded at noon on {day}, and a crowd of two thousand stood in the lanes to listen."},
    };
    return story;
}

Story velvetCormorants() {
    Story story{.subcategory = "Music", .entity = "The Velvet Cormorants", .keyword = "cormorants"};
    story.background = {
        "The Velvet Cormorants were the most successful band the county ever produced.",
        "They made three albums before splitting up on stage twenty-five years ago.",
        "Their singer and guitarist, who are brothers, had not spoken from then until this year.",
    };
    story.instalments = {
        {"Velvet Cormorants hint at a reunion", "A poster showing four black birds has set the band’s fans guessing.",
         "The unsigned poster appeared on {day} outside the pub where the group played its first gig."},
        {"Velvet Cormorants confirm one hometown concert",
         "All four original members will play together for a single night in December.",
         "The band announced the show on {day}, saying that the brothers had made peace at their mother’s birthday "
         "party."},
        {"Velvet Cormorants tickets gone in six minutes",
         "Forty thousand fans tried to buy three thousand seats for the reunion.",
         "The booking site collapsed on {day}, and the band has promised to cancel any tickets resold at a profit."},
        {"Lost Velvet Cormorants album found on tape",
         "Ten unreleased songs have turned up in the drummer’s garden shed.",
         "The reels were played on {day} for the first time since the split, and an engineer says they can be saved."},
        {"Velvet Cormorants rehearsal ends in a row",
         "The reunion was briefly in doubt after the brothers argued over the set list.",
         "The guitarist walked out on {day} but returned two hours later with chips for everyone, the band’s manager "
         "said."},
        {"Velvet Cormorants single tops the chart",
         "A song from the rediscovered tapes has given the band its first number one.",
         "The news reached the musicians on {day}, a quarter of a century after they recorded the track."},
        {"Velvet Cormorants roar back on stage", "The reunited band played for three hours and hinted at a tour.",
         "The brothers shared a microphone for the last song on {day}, although the crowd was too loud for either to "
         "be heard."},
    };
    return story;
}

Story gaietyHippodrome() {
    Story story{.subcategory = "Theatre", .entity = "Gaiety Hippodrome", .keyword = "hippodrome"};
    story.background = {
        "The Gaiety Hippodrome is a theatre of nine hundred seats that closed eighteen years ago.",
        "Its gilded auditorium was last used as a carpet warehouse.",
        "Campaigners want to run it as a home for touring plays and local drama.",
    };
    story.instalments = {
        {"Gaiety Hippodrome faces the wrecking ball",
         "The owner of the disused theatre has applied to replace it with a car park.",
         "A demolition notice was fixed to the stage door on {day}, giving objectors three weeks to respond."},
        {"Actors occupy the Gaiety Hippodrome", "Thirty performers have moved in and are staging plays by torchlight.",
         "The protesters entered on {day} and say that they will perform every night until the application is "
         "withdrawn."},
        {"Painted ceiling uncovered at Gaiety Hippodrome",
         "A false roof was hiding a mural that could secure the theatre’s protection.",
         "Campaigners lifted a ceiling tile on {day} and found themselves looking at a sky full of painted muses."},
        {"Gaiety Hippodrome wins protected status",
         "The theatre cannot be demolished after being listed as a historic building.",
         "The decision was read from the stage on {day}, and the actors ended their occupation with a curtain call."},
        {"Trust buys Gaiety Hippodrome for a pound",
         "The owner has handed the theatre to campaigners rather than pay for repairs.",
         "The sale was completed on {day} with a coin that had been found under a seat in the stalls."},
        {"Volunteers scrub the Gaiety Hippodrome clean",
         "Three hundred helpers have cleared the stage and rehung the red curtain.",
         "Eleven skips were filled on {day}, and inspectors have agreed that the stalls can be opened to an audience."},
        {"Curtain rises again at Gaiety Hippodrome",
         "The rescued theatre has staged its first ticketed play in eighteen years.",
         "A full house wore coats on {day}, since the heating is still to be mended, and applauded for ten minutes."},
    };
    return story;
}

Story eddaThrushcombe() {
    Story story{.subcategory = "Books", .entity = "Edda Thrushcombe", .keyword = "thrushcombe"};
    story.background = {
        "Edda Thrushcombe wrote six novels about the county’s fishing families and died seventy years ago.",
        "Her letters mention a seventh book, which scholars had assumed she burned.",
        "Her work has never been out of print and is still read in local schools.",
    };
    story.instalments = {
        {"Lost Thrushcombe manuscript found in piano",
         "A tuner has discovered four hundred pages that may be the author’s missing novel.",
         "The bundle was wedged behind the strings of an upright piano, and was taken to the county archive on {day}."},
        {"Scholars doubt the Thrushcombe manuscript",
         "Two experts say the handwriting is too neat to be the novelist’s own.",
         "The sceptics set out their case on {day}, pointing to a word that appears nowhere else in her books."},
        {"Ink tests prove Thrushcombe manuscript genuine",
         "The pages match the author’s letters, down to a thumbprint in the margin.",
         "Laboratory results on {day} settled the argument, showing that she had simply made a fair copy for her "
         "publisher."},
        {"Last chapter missing from Thrushcombe manuscript",
         "The rediscovered novel breaks off just as its heroine opens a letter.",
         "Archivists revealed the gap on {day} and asked anyone who owns the author’s furniture to look inside it."},
        {"Library outbids collectors for Thrushcombe manuscript",
         "Readers’ donations will keep the handwritten novel in the county for good.",
         "The hammer fell at ninety thousand pounds on {day}, after a rival bidder stood aside to applause."},
        {"Ending of Thrushcombe manuscript turns up",
         "The final twelve pages were lining a drawer in the author’s old desk.",
         "A farmer who inherited the desk brought the pages in on {day}, and has sworn not to reveal what happens."},
        {"Readers queue at midnight for Thrushcombe novel",
         "The lost book has been published at last, seventy years after it was written.",
         "Bookshops opened late on {day}, and some buyers sat down on the pavement to start reading."},
    };
    return story;
}

Story inkwellBarge() {
    Story story{.subcategory = "Books", .entity = "Inkwell Barge", .keyword = "inkwell"};
    story.background = {
        "The Inkwell is a canal barge that carries four thousand library books to waterside villages.",
        "For many of its readers it is the only library within ten miles.",
        "The same librarian has steered it, and stamped its books, for twenty-two years.",
    };
    story.instalments = {
        {"Inkwell library barge sinks at its mooring",
         "The floating library went down overnight with most of its books aboard.",
         "The librarian arrived on {day} to find only the roof above water and paperbacks drifting towards the lock."},
        {"Inkwell library barge is raised",
         "Salvage crews have refloated the boat and found a rusted plate in its hull.",
         "Air bags brought the barge to the surface on {day}, and a surveyor believes that it can be repaired."},
        {"Freezers save rare books from Inkwell barge",
         "An ice cream maker is storing the soaked volumes until they can be dried.",
         "Three hundred local history books were frozen on {day}, which stops mould from growing on the wet pages."},
        {"Authors send books to restock Inkwell barge",
         "Signed copies are arriving by the sackful after an appeal by young readers.",
         "More than five thousand books had been delivered by {day}, many with messages written inside the covers."},
        {"Bicycles keep Inkwell barge readers supplied",
         "Volunteers are pedalling along the towpath with books while the boat is mended.",
         "Twelve cyclists set off with full panniers on {day}, following the barge’s usual timetable as closely as "
         "they could."},
        {"Boatyard finishes Inkwell barge repairs for free",
         "Apprentices have given the floating library a new hull and oak shelves.",
         "The yard’s owner tore up the bill on {day}, explaining that he had learned to read aboard the boat."},
        {"Inkwell library barge sails again", "The restocked boat lent six hundred books on its first day back.",
         "Children ran along the towpath on {day} as the barge rounded the bend, sounding its horn."},
    };
    return story;
}

} // namespace

std::vector<Story> cultureStories() {
    return {saintOrrinBells(), velvetCormorants(), gaietyHippodrome(), eddaThrushcombe(), inkwellBarge()};
}

} // namespace newsglass::demo
