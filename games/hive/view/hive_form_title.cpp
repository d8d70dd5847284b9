// The tiles of the title screen, and the cards on which a puzzle is chosen.

#include "common/game/cards/start_card.h"
#include "games/hive/model/making/books.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "games/hive/view/screens/calendar_card.h"
#include "games/hive/view/screens/illustration.h"

#include <QCheckBox>

namespace petka::hive {

std::vector<TitleChoice> HiveForm::waitingPuzzles() {
    std::vector<TitleChoice> choices;
    const auto offerToContinue = [&](const Puzzle& puzzle, std::function<void()> resume) {
        const Board board = unfinished::attemptAt(profile(), puzzle).board();
        // A picture of a ranked puzzle could be studied off the clock.
        const Picture picture = puzzle.ranked() ? info().poster : pictureOf(board, puzzle.palette());
        const Text placed = [board] {
            return Words::tr("Bees placed: %1 of %2")
                .arg(board.drops().size())
                .arg(board.level().bees.size());
        };
        choices.push_back({"continue-" + puzzle.mode(),
                           [this, puzzle] { return puzzle.title(info()); },
                           placed,
                           {},
                           withPlaySymbol(picture),
                           std::move(resume),
                           TitleChoice::Group::Continue});
    };
    if (const std::optional<int> number = unfinished::levelNumber(profile()))
        offerToContinue(Puzzle::ofCampaign(*number), [this, stage = *number - 1] { playStage(stage); });
    for (const Puzzle::Source source : {Puzzle::Source::Fresh, Puzzle::Source::Shared})
        if (const std::optional<Puzzle> left = unfinished::puzzle(profile(), source))
            offerToContinue(*left, [this, puzzle = *left] { loader_.check(puzzle); });
    for (const Puzzle& left : unfinished::dailies(profile()))
        if (left.date == clock::today())
            offerToContinue(left, [this] { start({info().setupOf("daily")}); });
    return choices;
}

void HiveForm::chooseWaitingPuzzle() {
    auto* card = new Card("waiting", PHRASE("Round", "Continue"), Card::kNarrow);
    for (TitleChoice& choice : waitingPuzzles()) {
        auto* tile = new ChoiceTile(info().theme, std::move(choice), nullptr);
        tile->setFixedHeight(88);
        card->addWidget(tile);
        if (card->focusProxy() == nullptr)
            card->setFocusProxy(tile);
    }
    card->addButton(Symbol::Back, PHRASE("Hive", "Cancel"));
    cards().open(card);
}

TitleChoice HiveForm::continueChoice(const std::vector<TitleChoice>& waiting) {
    TitleChoice choice = waiting.front();
    choice.detail = std::exchange(choice.title, PHRASE("Round", "Continue"));
    if (const int count = static_cast<int>(waiting.size()); count > 1) {
        choice.id = "continue";
        choice.detail = [count] { return Words::tr("%n unfinished puzzle(s)", nullptr, count); };
        choice.choose = [this] { chooseWaitingPuzzle(); };
    }
    return choice;
}

std::vector<TitleChoice> HiveForm::titleChoices() {
    std::vector<TitleChoice> choices;
    if (const std::vector<TitleChoice> waiting = waitingPuzzles(); !waiting.empty())
        choices.push_back(continueChoice(waiting));
    choices.push_back(campaignChoice());
    choices.push_back(campaignChoice(kLevelsInBook));
    choices.push_back(originalChoice([this] { showOriginal(); }));
    choices.back().detail = PHRASE("Hive", "The first hundred levels, one after another");
    choices.back().best = {};

    const ModeInfo& today = *info().mode("daily");
    choices.push_back({today.id,
                       today.title,
                       [this] { return daily::news(profile()).replace('\n', ' '); },
                       {},
                       today.picture,
                       [this] { showCalendar(); }});
    choices.push_back({"fresh", PHRASE("Hive", "New Puzzle"),
                       PHRASE("Hive", "Easy, medium or hard, as many as you like"),
                       [this] { return info().namedBest(profile(), info().originalModes()); },
                       illustration("bees: -/\n.ooooo\nooo.ooo\n.oo..oo", {}), [this] { choosePuzzle(); }});
    choices.push_back({"editor",
                       PHRASE("Hive", "Editor"),
                       PHRASE("Hive", "Make a level of your own, and share it"),
                       {},
                       illustration("bees: \\/\n.o.o\noooo\n.ooo", {{0, {1, 1}}}),
                       [this] { showEditor(); }});
    return choices;
}

void HiveForm::choosePuzzle() {
    loader_.cancel();
    auto* card = new Card("start", PHRASE("Hive", "New Puzzle"), Card::kMedium);
    addModePicker(*this, *card, [this](const Launch& chosen) {
        const auto begin = [this, chosen] {
            start(chosen);
            explainOnce(chosen.mode());
        };
        if (chosen.mode() == "daily")
            begin();
        else
            makeRoomFor(Puzzle::Source::Fresh, begin);
    });
    auto* specials = captioned(new QCheckBox, PHRASE("Hive", "With special cells"));
    specials->setChecked(profile().get(kSpecialCells));
    connect(specials, &QCheckBox::toggled, this,
            [this](bool wanted) { profile().set(kSpecialCells, wanted); });
    card->addWidget(specials);
    card->addButton(Symbol::Back, PHRASE("Hive", "Cancel"));
    cards().open(card);
}

void HiveForm::showCalendar() {
    cards().open(makeCalendarCard(*this, clock::today(), [this](QDate date) { loader_.makeDaily(date); }));
}

} // namespace petka::hive
