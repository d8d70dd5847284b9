#pragma once

#include "common/ui/widgets.h"

#include <QToolBar>

namespace petka {

/// A warning under the menu bar. Unlike a dialog it takes no focus, so play goes on.
class NoticeBar : public QToolBar {
    Q_DECLARE_TR_FUNCTIONS(Notice)

public:
    explicit NoticeBar(Text words) {
        setMovable(false);
        setStyleSheet(
            "QToolBar { background: #FFE9A8; border: none; padding: 4px 8px; } * { color: #3B2A00; }");
        QLabel* label = makeParagraph(std::move(words));
        label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        addWidget(label);
        connect(captioned(addAction(QString()), [] { return tr("Close"); }), &QAction::triggered, this,
                &QObject::deleteLater);
    }
};

} // namespace petka
