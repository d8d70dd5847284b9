#include "games/adventures/view/campaign/students_book.h"

#include "common/paint/symbols.h"
#include "games/adventures/model/enemies/kinds.h"
#include "games/adventures/view/art/people.h"

namespace petka::adventures {
namespace {

constexpr int kSigners = 3;
constexpr double kSecondsPerSignature = 1.3;
constexpr int kStrokesPerSignature = 14;
constexpr QPointF kBookInCorner(1500, 150);
/// The book comes forward on the side of the screen that the last member is not on.
constexpr QPointF kBookOnLeft(270, 690);
constexpr QPointF kBookOnRight(1330, 690);

/// Returns the first `strokes` of a scrawl that is about 70 units long.
QPolygonF scrawl(int signer, int strokes) {
    QPolygonF line;
    for (int point = 0; point <= 4 * strokes; ++point)
        line << QPointF(1.25 * point + 5 * std::cos(0.9 * point + signer),
                        (12 - 0.16 * point) * std::sin((0.6 + 0.17 * signer) * point));
    return line;
}

} // namespace

void drawStudentsBook(QPainter& painter, double signatures) {
    const Sketch sketch(painter);
    sketch.box({-106, -68, 212, 136}, 0x1B4B8F, 8);
    for (const double left : {-98.0, 0.0})
        sketch.box({left, -62, 98, 122}, kPage, 3);
    sketch.box({-78, -52, 58, 60}, 0xBFE3FF, 2);
    {
        const Placed photo(painter, {-49, -17}, 0.85);
        drawHead(painter, kOutfits[0], {.side = 0, .mood = signatures < kSigners ? Mood::Calm : Mood::Happy});
    }
    for (int signer = 0; signer < kSigners; ++signer) {
        sketch.line({{-84, 22 + 13.0 * signer}, {-14, 22 + 13.0 * signer}}, 0xB4A58A, 2);
        const Placed row(painter, {14, -40 + 36.0 * signer});
        sketch.line({{-4, 14}, {76, 14}}, 0xB4A58A, 2);
        const int strokes = qRound(kStrokesPerSignature * std::clamp(signatures - signer, 0.0, 1.0));
        const QPolygonF line = scrawl(signer, strokes);
        if (strokes > 0)
            sketch.line(line, 0x1563C4, 2.6);
        if (strokes > 0 && strokes < kStrokesPerSignature)
            sketch.polygon(
                QPolygonF{{0, 0}, {4, -14}, {20, -44}, {28, -39}, {11, -10}}.translated(line.last()), kGold);
    }
    if (signatures < kSigners)
        return;
    sketch.shape(starPath({-48, 35}, 25, 21, 12), kRed);
    drawSymbol(painter, Symbol::Tick, {-48, 35}, 14, Qt::white);
}

void Signing::advance(double seconds, const Fight& fight, bool won) {
    const auto members = std::ranges::count(fight.enemies, &committee::kKind, &Enemy::kind);
    // The first member comes alone, and calls the other two in its first step.
    const bool begun = std::ranges::any_of(
        fight.enemies, [](const Enemy& enemy) { return enemy.kind == &committee::kKind && enemy.age > 1; });
    if (const Enemy* member = fight.boss())
        memberOnLeft_ = member->centre.x < fight.arena.centre().x;
    convened_ = begun || (convened_ && (won || fight.boss() != nullptr));
    const double due = convened_ ? static_cast<double>(kSigners - members) : 0;
    signatures_ =
        std::clamp(due, 0.0, signatures_ + seconds / kSecondsPerSignature * std::max(1.0, due - signatures_));
    forward_ = convened_ && won ? std::min(1.0, forward_ + 3 * seconds) : 0;
}

void Signing::paint(Canvas& canvas) const {
    if (signatures_ == 0)
        return;
    const int strokes = static_cast<int>(signatures_ * kStrokesPerSignature);
    const double scale = forward_ > 0 ? 2.2 : 0.75;
    const QPointF at = forward_ > 0
                           ? (memberOnLeft_ ? kBookOnRight : kBookOnLeft) +
                                 QPointF(0, canvas.reducedMotion() ? 0 : 400 * (1 - easeOut(forward_)))
                           : kBookInCorner;
    canvas.sprite({"student's book", strokes, forward_ > 0}, at, scale * kStudentsBookReach,
                  [&](QPainter& painter) {
                      painter.scale(scale, scale);
                      drawStudentsBook(painter, static_cast<double>(strokes) / kStrokesPerSignature);
                  });
}

} // namespace petka::adventures
