#pragma once

#include "common/widgets/widgets.h"

#include <QToolBar>

namespace petka {

/// A warning under the menu bar. Unlike a dialog it takes no focus, so play goes on.
class NoticeBar : public QToolBar {
    Q_DECLARE_TR_FUNCTIONS(Notice)

public:
    explicit NoticeBar(Text words) : label_(makeParagraph(std::move(words))) {
        setMovable(false);
        setStyleSheet(
            "QToolBar { background: #FFE9A8; border: none; padding: 4px 8px; } * { color: #3B2A00; }");
        label_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        label_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        addWidget(label_);
        connect(captioned(addAction(QString()), PHRASE("Notice", "Close")), &QAction::triggered, this,
                &QObject::deleteLater);
    }

protected:
    // A tool bar does not ask how high wrapped text is at its real width.
    void resizeEvent(QResizeEvent* /*event*/) override {
        label_->setMinimumHeight(0);
        label_->setFixedHeight(label_->heightForWidth(label_->width()));
    }

private:
    QLabel* label_;
};

} // namespace petka
