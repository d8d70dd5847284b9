#include "common/game/staging/director.h"

#include "common/game/staging/name_plate.h"
#include "common/storage/settings.h"

namespace petka {
namespace {

using namespace std::chrono_literals;

constexpr double kEntranceZoom = 1.4;
constexpr double kClimaxZoom = 1.3;
/// Where the playfield cannot zoom, bars close in instead: by this share of its height for each unit of zoom.
constexpr double kBarsPerZoom = 0.27;
/// The camera starts to move out this long before play begins.
constexpr auto kMovingOut = 600ms;
/// The camera moves out before a boss's last blast, so that all of that is seen.
constexpr auto kDeathCloseUp = 1700ms;
constexpr auto kSlowMotion = 700ms;
/// "Victory!" shows for this long at the end of a boss's death.
constexpr auto kVictoryWords = 1100ms;
constexpr double kSlowMotionPace = 0.25;
constexpr double kExcitementHalfLifeSeconds = 4;

Effect fanfare() {
    return {{Timbre::Sine, 110, 45, 420, 0.45},       {Timbre::Noise, 900, 120, 300, 0.25},
            {Timbre::Buzz, 147, 147, 260, 0.2, 420},  {Timbre::Buzz, 156, 156, 260, 0.2, 640},
            {Timbre::Buzz, 110, 110, 900, 0.24, 860}, {Timbre::Sine, 110, 45, 500, 0.45, 860}};
}

} // namespace

bool Director::isStaged() const {
    return runner_.launch().setup.stage || form_.mode().staged;
}

bool Director::hasTime() const {
    const Launch& launch = runner_.launch();
    return isStaged() && !launch.setup.conditions().measure && !launch.host->sharesClock();
}

void Director::begin() {
    take_ = {.mayIntroduce = hasTime() && runner_.launch().origin != Launch::Origin::Again};
}

void Director::answer(const Impact& impact) {
    take_.excitement = std::min(1.0, take_.excitement + impact.excitement);
    if (impact.shake > 0)
        playfield_.moveCamera([&](Camera& camera) {
            camera.shake(impact.shake * form_.profile().get(settings::kShakePercent) / 100, impact.direction);
        });
    if (isStaged())
        runner_.hold(std::chrono::milliseconds(impact.stopMs));
    if (impact.newScene)
        take_.mayIntroduce = hasTime();
    if (impact.climax && hasTime()) {
        take_.climax = impact.climax;
        runner_.setEnding(impact.climax->ofBoss ? kBossVictory : kVictory);
    }
}

void Director::introduce(const RoundView& view) {
    take_.entrance = view.entrance();
    take_.mayIntroduce = !take_.entrance;
    if (take_.entrance)
        runner_.beginInterlude(kEntrance);
}

void Director::advance(double seconds, RoundView& view) {
    using enum RoundRunner::Phase;
    if (take_.mayIntroduce && runner_.phase() == Running)
        introduce(view);
    if (runner_.phase() == Interlude && seconds > 0 &&
        std::chrono::duration<double>(runner_.timeInPhase()).count() <= seconds)
        form_.sound().play(fanfare());
    take_.excitement -= take_.excitement * gapClosedIn(seconds, kExcitementHalfLifeSeconds);
    playfield_.moveCamera([&](Camera& camera) {
        aimCamera(camera);
        camera.advance(seconds);
    });
    const bool slow = take_.climax && runner_.phase() == Ending && runner_.timeInPhase() < kSlowMotion &&
                      !playfield_.reducedMotion();
    view.advance(slow ? kSlowMotionPace * seconds : seconds, playfield_);
}

void Director::aimCamera(Camera& camera) const {
    using enum RoundRunner::Phase;
    if (runner_.phase() == Interlude && take_.entrance && runner_.timeLeftInPhase() > kMovingOut)
        camera.moveIn(take_.entrance->at, kEntranceZoom);
    else if (runner_.phase() == Ending && take_.climax &&
             runner_.timeInPhase() < (take_.climax->ofBoss ? kDeathCloseUp : kSlowMotion))
        camera.moveIn(take_.climax->at, kClimaxZoom);
    else
        camera.moveOut();
}

void Director::paint(Canvas& canvas) const {
    if (!playfield_.canZoom())
        paintCinemaBars(canvas, (playfield_.camera().zoom() - 1) * kBarsPerZoom);
    if (runner_.phase() == RoundRunner::Phase::Interlude && take_.entrance)
        paintNamePlate(canvas, playfield_.world(), *take_.entrance,
                       std::chrono::duration<double>(runner_.timeInPhase()) / kEntrance);
    if (runner_.phase() == RoundRunner::Phase::Ending && take_.climax && take_.climax->ofBoss)
        paintVictory(canvas, playfield_.world(),
                     1 - std::chrono::duration<double>(runner_.timeLeftInPhase()) / kVictoryWords);
}

} // namespace petka
