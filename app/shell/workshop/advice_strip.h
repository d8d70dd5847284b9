#pragma once

#include "app/shell/book/ink.h"
#include "app/shell/workshop/buttons.h"
#include "app/shell/workshop/workbench.h"

namespace petka::workshop {

/// The line under the map. It tells the stage's fault and offers the brush that would mend it, or else makes
/// a remark or gives a hint.
class AdviceStrip : public QWidget {
    Q_OBJECT

public:
    explicit AdviceStrip(Workbench& bench);

    void setHint(Text hint);
    /// Shows `words` in place of the hint, until the stage changes.
    void remark(Text words, Symbol symbol);
    QString words() const;

    /// Returns the brush that would mend the fault, or null.
    const Brush* remedy() const;

signals:
    void mendRequested();

private:
    void follow();
    void paintWords(const Ink& ink, QRectF area) const;

    const Workbench& bench_;
    Text hint_ = verbatim({});
    Text remark_;
    Symbol symbol_ = Symbol::Tick;
    Writing* line_;
    PictureButton* mend_ = new PictureButton({62, 44});
};

} // namespace petka::workshop
