#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace petka {

/// Shows a school mark as a rubber stamp, which falls onto the page when the widget is first shown.
class StampView : public QWidget {
    Q_OBJECT

public:
    StampView(int mark, bool reducedMotion);

signals:
    void landed();

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int mark_;
    bool reducedMotion_;
    bool stamped_ = false;
    QVariantAnimation fall_;
};

} // namespace petka
