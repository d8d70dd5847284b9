#pragma once

#include "common/widgets/widgets.h"

#include <QToolBar>

namespace petka {

/// Shows warnings under the menu bar, without taking the focus and so interrupting play.
class NoticeBar : public QToolBar {
    Q_OBJECT

public:
    NoticeBar();

    /// Appends a notice, removing any earlier one on the same `topic`. With no `topic`, texts are compared.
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
