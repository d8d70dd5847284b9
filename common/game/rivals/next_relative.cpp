#include "common/game/rivals/next_relative.h"

#include "common/game/host.h"
#include "common/game/screens/cup_art.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/paint/symbols.h"

namespace petka {
namespace {

constexpr QSize kBadgeSize{96, 28};

} // namespace

NextRelative::NextRelative() {
    setObjectName("next-relative");
    setFixedSize(kBadgeSize);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void NextRelative::begin(const GameInfo& game, const PlayerProfile& player, const Launch& launch,
                         const Result& result) {
    ahead_.clear();
    cheersUntil_.reset();
    const std::optional<RecordTable> table = game.records(launch.setup, clock::today());
    if (table && launch.host->saves() && !launch.rival && result.sides.size() == 1) {
        const ModeInfo& mode = *game.mode(launch.mode());
        goesByScore_ = mode.ranking == Ranking::Points;
        describe_ = [byTime = mode.ranking == Ranking::Speed,
                     inTenths = game.isRealTime()](const Record& record) {
            if (!byTime)
                return QString::number(record.score);
            return inTenths ? secondsWithTenths(record.ms / 1000.0) : minutesAndSeconds(record.ms / 1000);
        };
        const std::optional<Record> own = rivalry::bestOf(player, *table);
        for (const rivalry::Best& best : rivalry::bestsOfOthers(player, *table))
            if (goesByScore_
                    ? best.record.score >= result.status.score
                    : best.record.won && (!own || table->meritOf(best.record) > table->meritOf(*own)))
                ahead_.push_back(best);
        if (goesByScore_)
            std::ranges::stable_sort(ahead_, {}, [](const rivalry::Best& best) { return best.record.score; });
    }
    showNext();
}

bool NextRelative::display(const Status& status) {
    if (cheersUntil_ && status.steps >= *cheersUntil_) {
        cheersUntil_.reset();
        ahead_.pop_front();
        showNext();
    }
    if (ahead_.empty() || cheersUntil_ || !goesByScore_ || status.score <= ahead_.front().record.score)
        return false;
    cheersUntil_ = status.steps + kCheerSteps;
    update();
    return true;
}

void NextRelative::showNext() {
    setVisible(!ahead_.empty());
    if (!ahead_.empty())
        setAccessibleName(shownName(ahead_.front().player.name()) + ": " + describe_(ahead_.front().record));
    update();
}

void NextRelative::paintEvent(QPaintEvent* /*event*/) {
    if (ahead_.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Placed zoomed(painter, {}, 1.0 * height() / kBadgeSize.height());
    const QRectF area({}, kBadgeSize);
    const double radius = area.height() / 2;
    fillRounded(painter, area, radius, cheersUntil_ ? kCupTheme.accent : kCupTheme.backdrop);
    drawFace(painter, ahead_.front().player.face(), {radius, radius}, radius - 2);
    const QRectF rest = area.adjusted(2 * radius, 0, -8, 0);
    if (cheersUntil_)
        drawSymbol(painter, Symbol::Tick, rest.center(), radius - 3, kCupTheme.onAccent);
    else
        drawFittedText(painter, rest, describe_(ahead_.front().record), 15, Qt::white);
}

} // namespace petka
