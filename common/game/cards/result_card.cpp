#include "common/game/cards/result_card.h"

#include "common/core/maths/steps.h"
#include "common/game/screens/emblems.h"
#include "common/game/screens/goal_list.h"
#include "common/game/screens/score_table.h"
#include "common/storage/settings.h"

namespace petka {
namespace {

constexpr int kEmblemSize = 150;

bool isBest(const Verdict& verdict) {
    return verdict.placing && (verdict.placing->newBest || verdict.placing->ownBest);
}

QWidget* makeEmblem(const GameForm& form, const Verdict& verdict) {
    const int mark = verdict.stage.value_or(StageResult{}).mark();
    // The first record of a table beats none, but the card shows it in first place.
    const bool leads = verdict.placing && verdict.placing->place == 0;
    const Picture notWon = leads || isBest(verdict) ? drawMedal : drawRainCloud;
    QWidget* emblem =
        mark == kNoMark ? new PictureView(verdict.won ? drawCup : notWon, kEmblemSize) : form.makeStamp(mark);
    emblem->setObjectName("emblem");
    emblem->setFixedSize(kEmblemSize, kEmblemSize);
    return emblem;
}

void addBestFive(const GameForm& form, const Verdict& verdict, QBoxLayout& row) {
    const GameInfo& game = form.info();
    const ModeInfo* mode = game.mode(form.launch().mode);
    const std::vector<Record> table = mode == nullptr
                                          ? std::vector<Record>()
                                          : game.records(*mode, verdict.day).read(form.profile().shared());
    if (table.empty())
        return;
    auto* column = new QVBoxLayout;
    column->setSpacing(3);
    column->addStretch();
    column->addWidget(captioned(makeLabel("note"), PHRASE("Records", "Best results")));
    column->addWidget(makeScoreTable(bestFive(game.describerOf(*mode), table, verdict.placing)));
    column->addStretch();
    row.addLayout(column, 1);
}

void addNews(const GameForm& form, const Verdict& verdict, Card& card) {
    if (verdict.account.relaxed) {
        card.addText(
            verdict.stage
                ? PHRASE("Stages", "At the relaxed pace the mark is 3 at most, and no record is set.")
                : PHRASE("Round", "No record is set at the relaxed pace."),
            "note");
    } else if (verdict.placing && isBest(verdict)) {
        const Text words = verdict.placing->newBest ? PHRASE("Round", "A new record!")
                                                    : PHRASE("Round", "Your best so far!");
        card.addText([words] { return "★  " + words() + "  ★"; }, "cheer");
        form.sound().play(tune(Timbre::Bell, 784, {0, 4, 7, 12, 7, 12, 19}, 70, 0.2));
    }
}

void explainRankedTime(const GameForm& form, const Verdict& verdict, Card& card) {
    constexpr double kLeastShownSeconds = 0.1;
    const double seconds = std::chrono::duration<double>(verdict.account.offClock).count();
    if (verdict.won && verdict.placing && seconds >= kLeastShownSeconds &&
        form.info().mode(form.launch().mode)->ranking == Ranking::Speed)
        card.addText(
            [seconds] {
                //: %1 is a time, such as "1.6 s".
                return PHRASE(
                           "Round",
                           "The record includes %1 in which you could see the field while the game stood still.")()
                    .arg(secondsWithTenths(seconds));
            },
            "note");
}

/// `goals` may be null.
Card* layOut(GameForm& form, const Verdict& verdict, Card* card, const std::vector<Figure>& figures,
             QWidget* goals) {
    form.cards().close("pause");
    form.cards().close("help");
    card->setProperty("tone", verdict.won ? "won" : "lost");
    card->title()->setProperty("tone", card->property("tone"));
    if (!figures.empty())
        card->addFigures(figures);
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    row->addWidget(makeEmblem(form, verdict));
    if (goals != nullptr)
        row->addWidget(goals, 1, Qt::AlignVCenter);
    addBestFive(form, verdict, *row);
    card->addLayout(row);
    addNews(form, verdict, *card);
    explainRankedTime(form, verdict, *card);
    card->guard();
    return card;
}

} // namespace

Card* makeResultCard(GameForm& form, const Verdict& verdict, Text headline, Text remark,
                     const std::vector<Figure>& figures) {
    auto* card = new Card("result", std::move(headline), Card::kWide - 40);
    card->addText(std::move(remark));
    return layOut(form, verdict, card, figures, nullptr);
}

std::vector<Figure> pointsAndTime(const Status& status) {
    return {{PHRASE("Round", "Points"), numberText(status.score)},
            {PHRASE("Round", "Time"), verbatim(minutesAndSeconds(status.steps / kStepsPerSecond))}};
}

QPushButton* addPlayAgain(GameForm& form, Card& card, Text caption) {
    return card.addButton(std::move(caption), [&form] { form.playAgain(); });
}

void addWayBack(GameForm& form, Card& card) {
    QPushButton* button = card.addStayingButton(form.wayBack(), [&form] { form.leaveRound(); });
    card.setEscape([button] { button->click(); });
}

void addWayOut(GameForm& form, Card& card) {
    card.addStayingButton(PHRASE("Round", "New Game"), [&form] { form.newRound(); });
    addWayBack(form, card);
}

Card* makeStageResultCard(GameForm& form, const Verdict& verdict, const std::vector<Figure>& figures) {
    const GameInfo& game = form.info();
    const int index = game.stageOf(form.launch().mode).value_or(0);
    const StageInfo& stage = game.campaign.stages[index];
    auto* card = new Card("result", verdict.won ? PHRASE("Stages", "Passed!") : form.lossHeadline(),
                          stage.file == nullptr ? Card::kMedium : Card::kWide);
    card->addText(stage.mode.title, "heading");
    layOut(form, verdict, card, figures,
           makeResultList(game.theme, stage, verdict.stage.value_or(StageResult{})));

    const std::optional<int> next = game.marks(form.profile().values()).nextAfter(index);
    if (verdict.endsBook)
        card->addButton(PHRASE("Stages", "Next"), [&form, index] {
            form.cards().open(makeEndingCard(form, [&form, index] { form.showBook(index); }, index));
        });
    else if (verdict.won && next && !form.launch().autoplay)
        card->addStayingButton(PHRASE("Stages", "Next"), [&form, next] { form.playStage(*next); });
    else if (!verdict.won && !form.launch().autoplay)
        form.offerSecondChance(*card);
    addPlayAgain(form, *card, PHRASE("Stages", "Again"));
    addWayBack(form, *card);
    return card;
}

Card* makeEndingCard(GameForm& form, const std::function<void()>& leave, int stage) {
    const CampaignBook book = form.info().campaign.bookOf(stage);
    const MarkSheet marks = form.info().marks(form.profile().values()).bookOf(stage);
    auto* card = new Card(
        "ending", marks.complete() ? book.congratulation : PHRASE("Stages", "You have reached the end!"),
        Card::kWide - 40);
    card->setProperty("tone", "won");
    card->addWidget(new PictureView(book.ending, 310));
    card->addText([marks] { return standingOf(marks); }, "heading");
    QPushButton* close = card->addButton(PHRASE("Stages", "Close"), leave);
    card->setEscape([close] { close->click(); });
    card->guard();
    form.sound().play(tune(Timbre::Bell, 523, {0, 4, 7, 12, 7, 12, 16, 19, 24}, 130));
    return card;
}

} // namespace petka
