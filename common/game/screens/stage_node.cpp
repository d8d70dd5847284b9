#include "common/game/screens/stage_node.h"

#include "common/core/stage/marks.h"
#include "common/paint/drawing.h"

namespace petka {
namespace {

constexpr QColor kLocked(0x5D, 0x62, 0x6E);

} // namespace

StageNode::StageNode(const Theme& theme, Text name, const Look& look, QWidget* parent)
    : Tile(theme, parent), look_(look) {
    setObjectName(QString("stage-%1").arg(look.number));
    whenTranslated(this, [this, name = std::move(name)] {
        setAccessibleName(name());
        if (look_.mark != kNoMark)
            setAccessibleDescription(tr("Mark: %1").arg(look_.mark));
        else
            setAccessibleDescription(look_.open ? tr("Not passed yet") : tr("Locked"));
    });
}

void StageNode::paint(QPainter& painter, const QRectF& area) {
    const bool passed = look_.mark != kNoMark;
    const QColor unpassed = look_.open ? theme().accent : kLocked;
    const QPointF centre = area.center();
    if (look_.endsChapter)
        painter.fillPath(starPath(centre, kRadius, 0.78 * kRadius, 12), QColor(0xFFC933));
    const double radius = look_.open ? 28 : 24;
    const QRectF face =
        paintPlate(painter, squareAround(centre, radius), radius - kRim, passed ? kPaper : unpassed);
    const QString number = QString::number(look_.number);
    if (!passed)
        fillRing(painter, face.center(), radius - kRim - 2.5, radius - kRim,
                 look_.open ? kPaper : kLocked.lighter(150));
    if (look_.open && !passed) {
        drawFittedText(painter, face.adjusted(5, 0, -5, 0), number, 21, theme().onAccent, Qt::AlignCenter,
                       QFont::ExtraBold);
        return;
    }
    if (passed)
        drawMark(painter, look_.mark, face.center() - QPointF(0, 3), 14.5);
    else
        drawSymbol(painter, Symbol::Lock, face.center() - QPointF(0, 2), 9, kLocked.lighter(215));
    const QRectF tag(centre.x() - 15, area.bottom() - 18, 30, 17);
    fillRounded(painter, tag, 8.5, QColor(0x2B2F3A));
    drawFittedText(painter, tag, number, 12, Qt::white);
}

} // namespace petka
