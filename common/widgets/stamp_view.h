#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace petka {

/// A mark that is stamped onto the page as the widget is shown.
class StampView : public QWidget {
    Q_OBJECT

public:
    StampView(int mark, bool reducedMotion, QWidget* parent = nullptr);

signals:
    /// The stamp has come down.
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
