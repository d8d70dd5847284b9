#pragma once

#include "common/widgets/widgets.h"

#include <QToolBar>

namespace petka {

/// Shows warnings under the menu bar. Unlike a dialog it takes no focus, so play goes on.
class NoticeBar : public QToolBar {
    Q_OBJECT

public:
    NoticeBar();

    /// Appends a notice. It replaces any earlier one with this `topic`, or with this text if no topic is set.
    void add(Text words, const QString& topic = {});
    void setTextFont(const QFont& font);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    struct Notice {
        Text words;
        QString topic;
    };

    void refresh();

    QLabel* label_ = makeLabel();
    QList<Notice> notices_;
};

} // namespace petka
