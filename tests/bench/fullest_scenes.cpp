// Scenes at the limits of the rules, further than the computer gets, with sparks all the time.
#include "common/paint/playfield.h"
#include "games/adventures/model/enemies/moves.h"
#include "games/adventures/view/original/frame.h"
#include "games/adventures/view/original/round_painter.h"
#include "games/bubbles/view/park_painter.h"
#include "games/eat/view/round_painter.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/board/board_painter.h"
#include "tests/bench/frames.h"
#include "tests/support/window_pixels.h"

namespace petka::bench {
namespace {

constexpr double kFrameSeconds = 1.0 / kFramesPerSecond;
constexpr int kStepsPerFrame = kStepsPerSecond / kFramesPerSecond;
constexpr int kFramesPerBurst = 10;
constexpr int kLateWave = 99;

/// `advance` is told the number of the frame. A second of frames fills the cache first.
void run(benchmark::State& state, QSize size, const QRectF& world, const std::function<void(int)>& advance,
         std::function<void(Canvas&)> paint) {
    Playfield playfield(world, std::move(paint));
    playfield.resize(size);
    QImage picture = test::windowPixels(size);
    for (int frame = 0; frame < kFramesPerSecond || state.KeepRunning(); ++frame) {
        advance(frame);
        playfield.render(&picture, {}, {}, {});
    }
}

/// The whole grid, with eight bees whose honey flows in and out under confetti.
void hiveScene(benchmark::State& state, QSize size) {
    const hive::Level level =
        hive::parseLevels(
            ("bees:" + QString(" -\\/").repeated(8) + QString("\noooooooooooo").repeated(12)).toStdString())
            .front();
    hive::Board filled(level);
    for (int bee = 0; bee < hive::kMostBees; ++bee)
        filled = filled.dropped({bee, (level.comb.cells() - filled.honey()).first()}).value_or(filled);
    hive::BoardPainter painter(filled);
    run(
        state, size, hive::BoardPainter::kWorld,
        [&](int frame) {
            if (frame % kFramesPerSecond == 0) {
                painter.flowTo(filled.lifted(frame / kFramesPerSecond % 2));
                painter.celebrate();
            }
            painter.advance(kFrameSeconds);
        },
        [&](Canvas& canvas) { painter.paint(canvas, {}); });
}

/// The largest wave, with every twin split.
void marathonScene(benchmark::State& state, QSize size) {
    bubbles::Wave wave = bubbles::waveNumbered(kLateWave);
    wave.balloons += wave.twins;
    bubbles::Marathon round({"marathon", wave}, 1);
    bubbles::ParkPainter painter;
    run(
        state, size, toRect(bubbles::kField),
        [&](int frame) {
            for (int step = 0; step < kStepsPerFrame; ++step)
                round.step(SeatInput{.held = {Button::Left}, .click = Vec{640, 330}});
            if (const bubbles::Balloon& first = round.balloons().front(); frame % kFramesPerBurst == 0)
                painter.show({bubbles::Event::Kind::Popped, first.centre, first.radius, first.hue, 2},
                             round.man(), kLateWave);
            painter.advance(kFrameSeconds);
        },
        [&](Canvas& canvas) { painter.paintMarathon(canvas, round, Qt::blue); });
}

/// The boss and the most enemies of any wave, their spilt papers, and all the bullets of full gear.
void resitScene(benchmark::State& state, QSize size) {
    using namespace adventures;
    Round round(kResit, 1);
    Fight& fight = round.fight();
    Random random(1);
    const auto place = [&] { return random.pointIn(round.level().floor); };
    fight.add(fight.makeEnemy(screen::kKind, place()));
    for (int group = 0; group < waveNumbered(kLateWave).atOnce / 2; ++group) {
        for (const Kind* kind : {&folder::kKind, &pen::kKind, &paper::kKind, &paper::kKind, &paper::kKind})
            fight.add(fight.makeEnemy(*kind, place()));
        fight.enemyShots.insert(fight.enemyShots.end(), 2, enemyShot(Bullet::Type::Cross, place(), {}));
        fight.bullets.insert(fight.bullets.end(), 15, {place(), {}});
    }
    FightPainter painter;
    run(
        state, size, kFramedView,
        [&](int frame) {
            for (Enemy& enemy : fight.enemies)
                enemy.age += kStepsPerFrame;
            painter.show(
                {frame % kFramesPerBurst == 0 ? Event::Kind::Killed : Event::Kind::Struck, place(), 5},
                fight);
            painter.advance(kFrameSeconds, fight);
        },
        [&](Canvas& canvas) { paintRound(canvas, round, painter, false); });
}

/// The last playfield around a player who never dies, and never clears the field.
void endlessScene(benchmark::State& state, QSize size) {
    using namespace eat;
    const Mode last{"endless", pressureAt(kLateWave), true};
    Round round(last, 1);
    RoundPainter painter;
    run(
        state, size, toRect(round.field()),
        [&](int frame) {
            for (int step = 0; step < (frame == 0 ? stepsInSeconds(10) : kStepsPerFrame); ++step) {
                if (round.status().over()) {
                    const Round lost = std::exchange(round, Round(last, frame + step));
                    for (const Ball& ball : lost.balls())
                        if (!lost.player().touches(ball))
                            round.add(ball);
                }
                round.step({});
            }
            if (frame % kFramesPerBurst == 0)
                painter.show({Event::Kind::Ate, {round.player().centre, 20}}, round);
            painter.advance(kFrameSeconds, round);
        },
        [&](Canvas& canvas) { painter.paint(canvas, round); });
}

} // namespace

void addFullestScenes() {
    addAtEachSize("fullest/hive", 4, hiveScene);
    addAtEachSize("fullest/marathon", 4, marathonScene);
    addAtEachSize("fullest/resit", 4, resitScene);
    addAtEachSize("fullest/endless", 4, endlessScene);
}

} // namespace petka::bench
