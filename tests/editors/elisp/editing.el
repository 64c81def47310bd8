;;; editing.el --- Eglot  -*- lexical-binding: t -*-

(open "try.st")
(eventually (and (eglot-managed-p) (eglot-current-server)))

(flymake-start)
(cl-assert (equal (mapcar (lambda (each) (line-number-at-pos (flymake-diagnostic-beg each)))
                          (eventually (flymake-diagnostics)))
                  '(2)))

(go-to "size")
(eglot-execute (eglot-current-server)
               (cl-find-if (lambda (each) (equal "Do it" (plist-get each :title)))
                           (eglot-code-actions (point) (point))))
(eventually (string-match-p "\\b42\\b" (text-of "*Messages*")))

(goto-char (point-max))
(insert "Cart new rede")
(let ((offered (all-completions "rede" (nth 2 (eglot-completion-at-point)))))
  (cl-assert (string-prefix-p "redeem:" (car offered)) t))

(go-to "netPriceOf:")
(let ((server (eglot-current-server)))
  (call-interactively #'xref-find-definitions)
  (run-hooks 'post-command-hook)
  (cl-assert (eq server (eglot-current-server))))
(cl-assert (equal (thing-at-point 'line t) "Cart >> netPriceOf: aPrice [\n"))

(go-to "sum := 0")
(eglot-rename "subtotal")
(cl-assert (= (how-many "subtotal" (point-min) (point-max)) 5))
