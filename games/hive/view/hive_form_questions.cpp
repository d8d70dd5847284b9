#include "common/storage/progress.h"
#include "common/widgets/question_card.h"
#include "games/hive/model/shape.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/seen.h"
#include "games/hive/view/puzzles/unfinished.h"

namespace petka::hive {

void HiveForm::ask(Text title, Text loss, Text confirm, std::function<void()> action) {
    cards().open(makeQuestionCard(std::move(title), std::move(loss), std::move(confirm), std::move(action)));
}

void HiveForm::askToReset() {
    ask(PHRASE("Hive", "Reset progress?"),
        PHRASE(
            "Hive",
            "Your marks will be erased, and the levels locked again. For 30 days, Restore can bring them back."),
        PHRASE("Hive", "Reset"), [this] {
            showTitle();
            profile().shared().backUp(Backup::Reason::ClearingMarks);
            profile().change([id = info().id](ProfileValues& values) { progress::clearMarks(values, id); });
            unfinished::forgetCampaign(profile());
            showMap();
        });
}

void HiveForm::makeRoomFor(Puzzle::Source source, const std::function<void()>& replace) {
    const std::optional<Puzzle> left = unfinished::puzzle(profile(), source);
    if (left && unfinished::worthKeeping(profile(), *left))
        askToAbandon(*left, replace);
    else
        replace();
}

void HiveForm::askToAbandon(const Puzzle& puzzle, const std::function<void()>& replace) {
    const bool moved = unfinished::attemptAt(profile(), puzzle).begun();
    ask(
        PHRASE("Hive", "Abandon the puzzle you started?"),
        [this, puzzle, moved] {
            return (moved ? Words::tr("Your moves in “%1” will be lost.")
                          : Words::tr("You are at “%1”. Your place in that file will be lost."))
                .arg(puzzle.title(info()));
        },
        //: Discards the moves. It stands beside Cancel, so it needs another verb.
        PHRASE("Hive", "Give Up"),
        [this, puzzle, replace] {
            abandoned_ = puzzle;
            replace();
        });
}

void HiveForm::edit(const Level& level) {
    const Level& draft = editor().draft();
    const auto replace = [this, level] {
        seen::add(profile(), level); // In the editor a level can be studied with no clock running.
        editor_->replace({centred(level.comb), level.bees});
        showEditor();
    };
    if (trimmed(draft.comb) == trimmed(level.comb) && draft.bees == level.bees) {
        seen::add(profile(), level);
        showEditor();
    } else if (draft.comb.cells().empty() ||
               (draft.whole() && family_shelf::find(profile().shared(), shelfStageOf(draft)))) {
        replace();
    } else {
        ask(PHRASE("Hive", "Replace your draft?"),
            PHRASE("Hive", "The editor holds a level of yours. Undo brings it back only until you quit."),
            PHRASE("Hive", "Replace"), replace);
    }
}

} // namespace petka::hive
