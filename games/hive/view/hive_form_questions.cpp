#include "games/hive/model/shape.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/progress.h"
#include "games/hive/view/unfinished.h"

namespace petka::hive {

void HiveForm::ask(Text title, Text loss, Text confirm, std::function<void()> action) {
    auto* card = new Card("question", std::move(title), Card::kNarrow + 80);
    card->addText(std::move(loss));
    card->addButton([] { return tr("Cancel"); });
    card->addButton(std::move(confirm), std::move(action));
    cards().open(card);
}

void HiveForm::askToReset() {
    ask([] { return tr("Reset progress?"); },
        [] { return tr("Every level but the first will be locked again. This cannot be undone."); },
        [] { return tr("Reset"); },
        [this] {
            welcome();
            progress::reset(profile());
            unfinished::forgetCampaign(profile());
            showLevels();
        });
}

void HiveForm::makeRoomFor(Puzzle::Source source, const std::function<void()>& replace) {
    const std::optional<Puzzle> left = unfinished::puzzle(profile(), source);
    if (!left || unfinished::attemptAt(profile(), *left).board().drops().empty())
        replace();
    else
        ask([] { return tr("Give up the one you began?"); },
            [this, puzzle = *left] {
                return tr("“%1” is half solved, and will be lost.").arg(puzzle.title(info()));
            },
            [] { return tr("Give Up"); }, replace);
}

void HiveForm::edit(const Level& level) {
    const Level& draft = editor_->draft();
    const auto replace = [this, level] {
        editor_->replace({centred(level.comb), level.bees});
        showEditor();
    };
    if (trimmed(draft.comb) == trimmed(level.comb) && draft.bees == level.bees)
        showEditor();
    else if (draft.comb.empty())
        replace();
    else
        ask([] { return tr("Replace your draft?"); },
            [] { return tr("The editor holds a level of yours. Undo brings it back only until you quit."); },
            [] { return tr("Replace"); }, replace);
}

} // namespace petka::hive
