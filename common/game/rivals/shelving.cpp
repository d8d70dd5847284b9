#include "common/game/rivals/shelving.h"

#include "common/core/workshop/document.h"
#include "common/game/rivals/tape.h"
#include "common/game/screens/stage_names.h"

namespace petka {

std::optional<family_shelf::Entry> putOnShelf(const PlayerProfile& player, const Finish& finish) {
    const Stage& played = *finish.launch.setup.stage;
    std::optional<family_shelf::Entry> entry = family_shelf::add(
        player, played.name.empty()
                    ? workshop::withField(played, "name", inventedStageName(newSeed()).toStdString())
                    : played);
    if (entry) {
        const Verdict verdict = rankedOnShelf(player, finish, *entry);
        player.shared().changeHousehold(verdict.keep);
        keepReplay(player, verdict);
    }
    return entry;
}

Text shelfIsFull() {
    return PHRASE("Workshop", "Your part of the shelf is full. Delete a stage to make room.");
}

Text ordinalInPack(qsizetype index, qsizetype count) {
    return [index, count] { return PHRASE("Workshop", "Stage %1 of %2")().arg(index + 1).arg(count); };
}

// A race may be on a campaign's stage or a cup's event, which the family has not made.
void addShelfButtons(GameForm& form, Card& result, const Verdict& verdict) {
    const Launch& launch = verdict.finish.launch;
    if (launch.next && verdict.won)
        result.addStayingButton(Symbol::Next, launch.next->caption, launch.next->go);
    // A level of The Hive that was solved with a hint has no entry, and so leaves no run to beat.
    const std::vector<SideResult>& sides = verdict.finish.result.sides;
    const bool isPassed = verdict.won && (form.info().isRealTime() || sides.front().entry);
    if (isPassed && !verdict.shelved && !launch.rival && playsHomeMadeStage(form.info(), launch.setup)) {
        result
            .addStayingButton(Symbol::Shelf, PHRASE("Workshop", "Put on the Shelf"),
                              [&form, finish = verdict.finish] {
                                  const std::optional<family_shelf::Entry> entry =
                                      putOnShelf(form.profile(), finish);
                                  if (!entry)
                                      emit form.noticeRaised(shelfIsFull());
                                  else if (finish.launch.next)
                                      finish.launch.next->go();
                                  else
                                      emit form.shelfRequested(entry->id);
                              })
            ->setObjectName("shelve");
    }
}

} // namespace petka
