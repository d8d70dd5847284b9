#pragma once

#include "common/widgets/widgets.h"
#include "games/hive/model/dead_end.h"
#include "games/hive/view/board/palette.h"

namespace petka::hive {

/// A small picture beside the comb of what would come of a wrong move that a hint has ruled out. It is hidden
/// while there is none.
class DeadEndView : public QWidget {
public:
    DeadEndView();

    /// Shows the first dead end of `hint`, or hides the view if there is no hint or no dead end.
    void explain(const std::optional<Hint>& hint, const Palette& palette);
    /// Shows the dead end that begins on `cell`, if there is one.
    void pointAt(Cell cell);
    const std::optional<DeadEnd>& shown() const { return shown_; }

private:
    std::optional<Hint> hint_;
    Palette palette_;
    std::optional<DeadEnd> shown_;
    PictureView* picture_ = new PictureView({}, 124);
};

} // namespace petka::hive
