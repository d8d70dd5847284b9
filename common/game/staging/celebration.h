#pragma once

#include "common/game/staging/reel.h"
#include "common/widgets/widgets.h"

namespace petka {

/// A piece of good news, such as a record.
struct Moment {
    Text words;
    Picture emblem;
};

/// Covers its parent, and shows each Moment in turn in a wheel of rays. Then it leaves the parent in view.
class Celebration : public Reel {
public:
    static constexpr double kMomentSeconds = 1.7;

    /// `announce` is called as each moment begins.
    Celebration(std::vector<Moment> moments, const std::function<void()>& announce, bool reducedMotion,
                QWidget& parent);

private:
    bool eventFilter(QObject* parent, QEvent* event) override;
    void paintAt(Canvas& canvas, double seconds) const override;

    std::vector<Moment> moments_;
};

} // namespace petka
