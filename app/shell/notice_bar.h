#pragma once

#include "common/widgets/widgets.h"

#include <QToolBar>

namespace petka {

/// Warnings under the menu bar. Unlike a dialog it takes no focus, so play goes on.
class NoticeBar : public QToolBar {
    Q_OBJECT

public:
    NoticeBar();

    /// Shows these words below the latest earlier ones.
    void add(Text words);
    void setTextFont(const QFont& font);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    QLabel* label_ = makeLabel();
    QList<Text> notices_;
};

} // namespace petka
