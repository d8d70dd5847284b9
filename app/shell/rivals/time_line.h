#pragma once

#include "common/replay/replay.h"

#include <QAbstractSlider>

namespace petka {

/// A moment of a replay that its time line points out.
struct ReplayMark {
    enum class Kind { Hit, BigScore };

    Kind kind;
    int step;
    bool operator==(const ReplayMark&) const = default;
};

/// Returns a mark for each hit taken, and for the few gains of score that stand out.
std::vector<ReplayMark> marksOf(const Replay& replay);

/// The slider of a replay's viewer. Its value is a number of steps.
class TimeLine : public QAbstractSlider {
public:
    explicit TimeLine(const Replay& replay);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF groove() const;

    std::vector<ReplayMark> marks_;
};

} // namespace petka
