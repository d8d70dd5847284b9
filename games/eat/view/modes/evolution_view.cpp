#include "games/eat/view/modes/evolution_view.h"

#include "common/paint/letterbox.h"
#include "common/paint/lettering.h"
#include "games/eat/view/campaign/story.h"
#include "games/eat/view/modes/evolution_pictures.h"
#include "games/eat/view/world/depths.h"
#include "games/eat/view/world/realm_art.h"
#include "games/eat/view/world/world_painter.h"

#include <QEasingCurve>
#include <QScopedValueRollback>
#include <QtMath>

namespace petka::eat {
namespace {

using Phase = Evolution::Phase;

/// The picture of a realm is taken this long before the realm is left, when its giant has gone.
constexpr int kFarewellSteps = stepsInMs(150);
/// While a giant dies, one more tile of the next realm's far picture is drawn in each such time.
constexpr int kStepsPerTile = stepsInMs(100);

} // namespace

// Drawing the far pictures now spares the frames of the passages.
EvolutionView::EvolutionView(const Evolution& run) : WorldView(run.world(), true), run_(run) {
    for (int realm = 0; realm < Evolution::kRealms; ++realm)
        depthsOf(static_cast<Realm>(realm));
}

bool EvolutionView::standsStill() const {
    return run_.status().over() || (run_.phase() != Phase::Growing && run_.phase() != Phase::Fighting);
}

void EvolutionView::advance(double seconds, Playfield& playfield) {
    const bool leaves =
        run_.phase() == Phase::Leaving && run_.stepsInPhase() >= Evolution::kLeavingSteps - kFarewellSteps;
    if (leaves && !farewell_) {
        const QScopedValueRollback posing(posing_, true);
        farewell_ = {playfield.snapshot(), scene().hero().centre()};
        farewell_->picture.setDevicePixelRatio(1);
    } else if (!leaves && run_.phase() != Phase::Arriving) {
        farewell_.reset();
    }
    WorldView::advance(seconds, playfield);
}

void EvolutionView::paint(Canvas& canvas) const {
    if (posing_) {
        scene().paintWorld(canvas);
        return;
    }
    if (run_.phase() == Phase::Arriving) {
        paintPassage(canvas);
        return;
    }
    // These tiles are hidden under the present realm's, and are painted only to get them into the cache.
    if (run_.phase() == Phase::Leaving && !run_.status().over())
        paintDepths(canvas, static_cast<Realm>(static_cast<int>(run_.world().plan().realm) + 1), {},
                    run_.stepsInPhase() / kStepsPerTile);
    WorldView::paint(canvas);
    if (run_.phase() == Phase::Choosing)
        paintOffer(canvas, run_);
}

// The old realm shrinks in a bubble, which drifts off the ball and ends as large as a crumb.
void EvolutionView::paintPassage(Canvas& canvas) const {
    const Realm realm = run_.world().plan().realm;
    const double t = static_cast<double>(run_.stepsInPhase()) / Evolution::kArrivingSteps;
    // The bubble first closes in on the picture, and only then shrinks with it.
    const double closed = std::min(1.0, 6 * t);
    const double gone = QEasingCurve(QEasingCurve::InOutSine).valueForProgress((6 * t - 1) / 5);
    const double scale = std::pow(0.02, gone);
    const QPointF ball = scene().hero().centre();
    QPointF lag;
    scene().paintWorld(canvas);
    if (farewell_ && !canvas.reducedMotion()) {
        lag = (farewell_->ball - ball) * scale;
        const QPointF centre = ball + lag - farewell_->ball * scale + QPointF(-70, 30) * gone;
        const double radius = scale * std::lerp(470, 220, closed);
        const double pixel = scale * toRect(kScreen).width() / farewell_->picture.width();
        const QPointF corner = centre + scale * toRect(kScreen).topLeft();
        QBrush old(farewell_->picture);
        old.setTransform(QTransform::fromTranslate(corner.x(), corner.y()).scale(pixel, pixel));
        canvas.draw(squareAround(centre, radius + 4), [=](QPainter& painter) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
            fillCircle(painter, centre, radius, old);
            fillRing(painter, centre, radius - 1, radius + 1 + 2 * scale, QColor(0xDCF4FF));
        });
    }
    {
        const Posed shrinking(canvas, ball,
                              {.offset = lag, .stretch = QSizeF(1, 1) * (1 + 0.7 * (1 - gone))});
        scene().paintBalls(canvas);
    }
    paintBanner(canvas, {0, -150}, nameOfRealm(realm)(), 34, std::clamp(4 * t - 1, 0.0, 1.0));
    paintLetterbox(canvas, toRect(kScreen), Qt::black);
}

Panels EvolutionView::paintHud(Canvas& canvas) const {
    const World& world = run_.world();
    if (run_.phase() == Phase::Leaving)
        return {};
    const Fixed wanted = run_.nextSize();
    const bool last = wanted == Evolution::kGiantComesAtSize;
    Progress progress{(last ? tr("The giant comes: %1 / %2") : tr("Next mutation: %1 / %2"))
                          .arg(std::min(world.ball().size, wanted).whole())
                          .arg(wanted.whole()),
                      (world.ball().size - kLeastSize).real() / (wanted - kLeastSize).real(),
                      last ? kAmber : kMint};
    if (const Creature* giant = world.habitat().giant())
        progress = progressAgainst(*giant);
    const Panels panels{
        paintProgress(canvas, progress, world.plan().realm),
        paintLivesAndClock(canvas, world.ball().lives, run_.status().steps / kStepsPerSecond, false),
        paintScore(canvas, run_.status().score, world.ball(), false), paintSmallMap(canvas, world)};
    if (run_.phase() == Phase::Fighting && run_.stepsInPhase() < stepsInSeconds(2) && !entrance())
        paintBanner(canvas, {0, -130}, tr("A giant is coming!"), 26, 1);
    return panels;
}

Tension EvolutionView::tension() const {
    return {run_.world().ball().lives == 1 ? 1.0 : 0.0, run_.phase() == Phase::Fighting};
}

Summary EvolutionView::summary(const Result& result) const {
    Summary words{result.status.outcome == Outcome::Won
                      ? PHRASE("Eat", "You are at the top of the food chain!")
                      : PHRASE("Stages", "No lives left!"),
                  pointsAndTime(result.status)};
    words.figures.push_back({PHRASE("Eat", "Giants beaten"), numberText(result.counts.at("giants"))});
    words.scene = QPixmap(1200, 675);
    QPainter painter(&words.scene);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setWindow(0, 0, 800, 450);
    drawLineOfForms(painter, run_.line());
    painter.end();
    return words;
}

} // namespace petka::eat
