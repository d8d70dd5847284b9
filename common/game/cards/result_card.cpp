#include "common/game/cards/result_card.h"

#include "common/core/maths/steps.h"
#include "common/game/screens/emblems.h"
#include "common/game/screens/goal_list.h"
#include "common/game/screens/score_table.h"
#include "common/paint/faces.h"
#include "common/storage/settings.h"
#include "common/widgets/scene_view.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

constexpr int kEmblemSize = 104;

bool isBest(const Verdict& verdict) {
    return verdict.placing && (verdict.placing->newBest || verdict.placing->ownBest);
}

QWidget* makeEmblem(const GameForm& form, const Verdict& verdict) {
    const int mark = verdict.finish.result.mark();
    // A table's first record is no new best, but is in first place and so gets the medal too.
    const bool leads = verdict.placing && verdict.placing->index == 0;
    const Picture notWon = leads || isBest(verdict) ? drawMedal : drawRainCloud;
    QWidget* emblem = mark == kNoMark
                          ? new PictureView(verdict.won ? drawCup : notWon, kEmblemSize)
                          : form.makeStamp(mark, verdict.finish.result.stage.value_or(StageResult{}).aided);
    emblem->setObjectName("emblem");
    emblem->setFixedSize(kEmblemSize, kEmblemSize);
    return emblem;
}

void addBestResults(const GameForm& form, const Verdict& verdict, QBoxLayout& column) {
    const GameInfo& game = form.info();
    const std::optional<RecordTable> table = game.records(verdict.finish.launch.setup, verdict.finish.day);
    const std::size_t count = form.stage() != nullptr || textScale() > 1 ? 3 : 5;
    const std::vector<ScoreRow> rows = table ? bestRows(count, game.describerOf(form.mode()), *table,
                                                        form.profile().shared(), verdict.placing)
                                             : std::vector<ScoreRow>();
    if (rows.empty())
        return;
    column.addWidget(captioned(makeLabel("note"), PHRASE("Records", "Best results")));
    column.addWidget(makeScoreTable(rows));
}

void addNews(const GameForm& form, const Verdict& verdict, Card& card) {
    if (verdict.placing && isBest(verdict)) {
        const Text words = verdict.placing->newBest ? PHRASE("Round", "A new record!")
                                                    : PHRASE("Round", "Your best so far!");
        card.addText([words] { return "★  " + words() + "  ★"; }, "cheer");
        form.sound().play(tune(Timbre::Bell, 784, {0, 4, 7, 12, 7, 12, 19}, 70, 0.2));
    }
}

void explainRankedTime(const GameForm& form, const Verdict& verdict, Card& card) {
    constexpr double kLeastShownSeconds = 0.1;
    const double seconds = std::chrono::duration<double>(verdict.finish.account.offClock).count();
    if (verdict.won && verdict.placing && seconds >= kLeastShownSeconds &&
        form.mode().ranking == Ranking::Speed)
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

} // namespace

Card* makeResultCard(GameForm& form, const Verdict& verdict, const Summary& summary) {
    const StageInfo* stage = form.stage();
    auto* card =
        new Card("result", stage != nullptr && verdict.won ? PHRASE("Stages", "Passed!") : summary.headline,
                 Card::kWide + 20);
    card->addText(summary.remark ? summary.remark : form.mode().title, stage != nullptr ? "heading" : "");
    form.cards().close("pause");
    form.cards().close("help");
    card->setProperty("tone", verdict.won ? "won" : "lost");
    card->title()->setProperty("tone", card->property("tone"));
    auto* left = makeLayout<QVBoxLayout>(nullptr, 4);
    if (!summary.scene.isNull())
        left->addWidget(new SceneView(summary.scene), 1);
    left->addLayout(makeFigures(summary.figures));
    auto* right = makeLayout<QVBoxLayout>(nullptr, 6);
    right->addStretch();
    right->addWidget(makeEmblem(form, verdict), 0, Qt::AlignHCenter);
    if (stage != nullptr)
        right->addWidget(
            makeResultList(form.info().theme, *stage, verdict.finish.result.stage.value_or(StageResult{})));
    addBestResults(form, verdict, *right);
    right->addStretch();
    auto* row = makeLayout<QHBoxLayout>(nullptr, 18);
    row->addLayout(left, qRound(12 / textScale()));
    row->addLayout(right, 10);
    card->addLayout(row);
    addNews(form, verdict, *card);
    explainRankedTime(form, verdict, *card);
    card->guard();
    return card;
}

std::vector<Figure> pointsAndTime(const Status& status) {
    return {{PHRASE("Round", "Points"), numberText(status.score)},
            {PHRASE("Round", "Time"), verbatim(minutesAndSeconds(status.steps / kStepsPerSecond))}};
}

void addWayBack(GameForm& form, Card& card) {
    QPushButton* button = card.addStayingButton(form.wayBack().symbol, form.wayBack().caption,
                                                [&form] { form.wayBack().go(); });
    card.setEscape([button] { button->click(); });
}

Card* makeEndingCard(GameForm& form, const std::function<void()>& leave, int stage) {
    const CampaignBook book = form.info().campaign.bookOf(stage);
    const MarkSheet marks = form.marks().bookOf(stage);
    auto* card = new Card(
        "ending", marks.complete() ? book.congratulation : PHRASE("Stages", "You have reached the end!"),
        Card::kWide - 40);
    card->setProperty("tone", "won");
    card->addWidget(new PictureView(book.ending, 310));
    card->addText([marks] { return standingOf(marks); }, "heading");
    QPushButton* close = card->addButton(Symbol::Tick, PHRASE("Stages", "Close"), leave);
    card->setEscape([close] { close->click(); });
    card->guard();
    form.sound().play(tune(Timbre::Bell, 523, {0, 4, 7, 12, 7, 12, 16, 19, 24}, 130));
    return card;
}

Card* makeYourTurnCard(GameForm& form, int stage) {
    auto* card = new Card("your-turn", PHRASE("Stages", "Now it is your turn"), Card::kNarrow);
    form.cards().closeAll();
    card->addPicture([face = form.profile().face()](
                         QPainter& painter) { drawFace(painter, face, kPictureArea.center(), 86); },
                     110);
    card->addStayingButton(Symbol::Play, PHRASE("Stages", "Play"), [&form, stage] { form.playStage(stage); });
    addWayBack(form, *card);
    return card;
}

} // namespace petka
