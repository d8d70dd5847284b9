#pragma once

#include "common/widgets/dialog.h"

namespace petka {

class AboutDialog : public Dialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    ScrollPane* pane_ = new ScrollPane;
};

} // namespace petka
