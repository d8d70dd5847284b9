#pragma once

#include "common/widgets/widgets.h"

#include <QToolBar>

namespace petka {

/// Shows warnings under the menu bar, without taking the focus and so interrupting play.
class NoticeBar : public QToolBar {
    Q_OBJECT

public:
    NoticeBar();

    /// Appends a notice, and removes any earlier one with the same `topic` or, given no topic, the same text.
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
