#pragma once

#include "app/shell/workshop/buttons.h"
#include "app/shell/workshop/workbench.h"
#include "common/widgets/card_stack.h"

namespace petka::workshop {

/// The dozen brushes that are always on show, and the button that leads to the rest.
class BrushBar : public QWidget {
    Q_OBJECT

public:
    BrushBar(const Workbench& bench, CardStack& cards);

    const Brush& brush() const { return *shown_[chosen_]; }
    /// Chooses the brush. One that is not on show takes the place of the brush that was used longest ago.
    void choose(const Brush& brush);
    /// Chooses the brush this many places further in the bar.
    void step(int places);

signals:
    void chosen();

private:
    void redraw();
    Card* makeCard();

    const Workbench& bench_;
    std::vector<const Brush*> shown_;
    std::vector<PictureButton*> buttons_;
    std::vector<std::size_t>
        byLastUse_; ///< The indices into `shown_`, the one that was used longest ago first.
    std::size_t chosen_ = 0;
};

} // namespace petka::workshop
