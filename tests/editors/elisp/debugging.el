;;; debugging.el --- dape  -*- lexical-binding: t -*-

(require 'dape)

(defun launch (text)
  "As if TEXT were typed at the prompt of `dape'."
  (dape (apply #'dape--config-eval (dape--config-from-string text))))

(defun is-stopped-at (line)
  (and (dape--live-connection 'stopped t)
       (when-let* ((buffer (and dape--stack-position-overlay (overlay-buffer dape--stack-position-overlay))))
         (with-current-buffer buffer
           (and (equal (buffer-name) "Cart.class.st")
                (= line (line-number-at-pos (overlay-start dape--stack-position-overlay))))))))

(defun has-said (text)
  (string-search text (text-of "*dape-repl*")))

(open "src/Demo/Cart.class.st")
(let ((first (go-to "sum := 0")))
  (launch "pharo :expression \"Cart new add: 4321; total\"")
  (eventually (is-stopped-at (1+ first)))
  (dape-evaluate-expression (dape--live-connection 'stopped) "each * 10")
  (eventually (has-said "43210"))

  (set-buffer "Cart.class.st")
  (go-to "priceOf: each")
  (replace-match "netPriceOf: each" t)
  (save-buffer)
  (eventually (has-said "Compiled Cart>>#total"))
  (go-to "sum := 0")
  (dape-breakpoint-toggle)
  (call-interactively #'dape-restart)
  (eventually (is-stopped-at first))
  (call-interactively #'dape-next)
  (eventually (is-stopped-at (1+ first)))
  (call-interactively #'dape-continue)
  (eventually (has-said "4321\n"))
  (eventually (not (dape--live-connection 'parent t))))

(dape-breakpoint-remove-all)
(launch "pharo-test")
(eventually (has-said " passed. Ran on "))
(eventually (not (dape--live-connection 'parent t)))

(set-buffer "Cart.class.st")
(call-process "stlive" nil nil nil "eval" "Cart new add: -1")
(let ((line (go-to "cannot be negative")))
  (launch "pharo-attach")
  (eventually (is-stopped-at line)))
