#include "common/game/cards/result_card.h"

#include "common/core/maths/steps.h"
#include "common/game/rivals/pace.h"
#include "common/game/rivals/tape.h"
#include "common/game/screens/emblems.h"
#include "common/game/screens/goal_list.h"
#include "common/game/screens/replay_buttons.h"
#include "common/game/screens/replay_words.h"
#include "common/game/screens/score_table.h"
#include "common/game/staging/celebration.h"
#include "common/paint/faces.h"
#include "common/storage/settings.h"
#include "common/text/challenge.h"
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

/// Returns the best rows of the round's table, or of the day's challenge, with the player's own among them.
std::vector<ScoreRow> rowsToShow(const GameForm& form, const Verdict& verdict) {
    const GameInfo& game = form.info();
    const std::size_t count = form.stage() != nullptr || textScale() > 1 ? 3 : 5;
    if (const std::optional<RecordTable> table =
            game.records(verdict.finish.launch.setup, verdict.finish.day))
        return bestRows(count, game.describerOf(form.mode()), *table, form.profile().shared(),
                        verdict.placing);
    if (verdict.shelved)
        return bestRows(count, describerOnShelf(game, *verdict.finish.launch.setup.stage),
                        verdict.shelved->records(), form.profile().shared(), verdict.placing);
    const QDate day = challenge::dayOf(verdict.finish.launch.setup);
    std::vector<ScoreRow> rows = day.isValid() ? challengeRows(form.profile(), day) : std::vector<ScoreRow>();
    if (const auto own = std::ranges::find_if(rows, &ScoreRow::highlighted);
        own != rows.end() && own - rows.begin() >= static_cast<std::ptrdiff_t>(count))
        rows[count - 1] = *own;
    rows.resize(std::min(rows.size(), count));
    return rows;
}

void addBestResults(const GameForm& form, const Verdict& verdict, QBoxLayout& column) {
    const std::vector<ScoreRow> rows = rowsToShow(form, verdict);
    if (rows.empty())
        return;
    column.addWidget(captioned(makeLabel("note"), PHRASE("Records", "Best results")));
    column.addWidget(makeScoreTable(rows, form.info().theme, form.replayActions()));
}

void tellOfRival(const GameForm& form, const Verdict& verdict, Card& card) {
    const SharedReplay& rival = verdict.finish.launch.rival;
    if (!rival)
        return;
    const bool beaten = Pace(rival, form.info().isRealTime() ? form.mode().ranking : Ranking::Speed)
                            .isBeatenBy(verdict.finish.result);
    card.addText(
        [&game = form.info(), rival, beaten] {
            //: %1 is a player's name, of either gender, and %2 their result.
            return (beaten ? PHRASE("Replays", "You did it! The run to beat: %1, %2")
                           : PHRASE("Replays", "Not beaten yet. %1: %2"))()
                .arg(namesOfReplay(rival->header), resultOfReplay(game, rival->header));
        },
        beaten ? "cheer" : "note");
}

void drawFirstFive(QPainter& painter) {
    fillCircle(painter, kPictureArea.center(), 88, kPaper);
    drawStamp(painter, kTopMark, kPictureArea.center(), 78);
}

Picture framed(const Picture& picture) {
    return [picture](QPainter& painter) {
        fillRounded(painter, kPictureArea.adjusted(-7, -7, 7, 7), 8, kPaper);
        painter.setClipRect(kPictureArea);
        picture(painter);
    };
}

std::vector<Moment> momentsOf(const GameForm& form, const Verdict& verdict) {
    std::vector<Moment> moments;
    if (verdict.firstFive)
        moments.push_back({PHRASE("Stages", "Your first 5 here!"), drawFirstFive});
    if (verdict.placing && isBest(verdict))
        moments.push_back({verdict.placing->newBest ? PHRASE("Round", "A new record!")
                                                    : PHRASE("Round", "Your best so far!"),
                           drawMedal});
    if (verdict.openedChapter)
        moments.push_back({PHRASE("Stages", "A new chapter is open!"),
                           framed(form.info().campaign.chapters.at(*verdict.openedChapter - 1).backdrop)});
    return moments;
}

/// Writes the good news on the card, and celebrates it over `scene` unless that is null.
void addNews(const GameForm& form, const Verdict& verdict, Card& card, QWidget* scene) {
    const std::vector<Moment> moments = momentsOf(form, verdict);
    if (moments.empty())
        return;
    card.addText(
        [moments] {
            QString line = "★";
            for (const Moment& moment : moments)
                line += "  " + moment.words() + "  ★";
            return line;
        },
        "cheer");
    const auto chime = [&sound = form.sound()] {
        sound.play(tune(Timbre::Bell, 784, {0, 4, 7, 12, 7, 12, 19}, 70, 0.2));
    };
    if (scene != nullptr)
        new Celebration(moments, chime, form.profile().get(settings::kReducedMotion), *scene);
    else
        chime();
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
    QWidget* scene = summary.scene.isNull() ? nullptr : new SceneView(summary.scene);
    auto* picture = makeLayout<QGridLayout>(nullptr, 0);
    if (scene != nullptr)
        picture->addWidget(scene, 0, 0);
    // Enlarged text leaves no room under the scene, so the buttons then lie on it.
    picture->addWidget(makeReplayButtons(form.info().theme, form.replayActions(),
                                         replayOf(form.profile(), verdict.finish), ReplayButtons::WithWords),
                       textScale() > 1 ? 0 : 1, 0, Qt::AlignHCenter | Qt::AlignBottom);
    left->addLayout(picture, 1);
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
    addNews(form, verdict, *card, scene);
    tellOfRival(form, verdict, *card);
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
