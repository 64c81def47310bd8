;;; play.el --- What the stories share  -*- lexical-binding: t -*-

(require 'cl-lib)

(unless (require 'smalltalk-mode nil t)
  (define-derived-mode smalltalk-mode prog-mode "Smalltalk")
  (add-to-list 'auto-mode-alist '("\\.st\\'" . smalltalk-mode)))

(setq make-backup-files nil
      create-lockfiles nil)

(defmacro eventually (form)
  "Let processes and timers run until FORM holds, and answer its value."
  `(let ((deadline (+ (float-time) (string-to-number (getenv "PATIENCE"))))
         value)
     (while (not (setq value (save-current-buffer ,form)))
       (when (> (float-time) deadline)
         (error "Never came true: %S\n%s" ',form (text-of "*dape-repl*")))
       (save-current-buffer (accept-process-output nil 0.05)))
     value))

(defun text-of (name)
  (if (get-buffer name)
      (with-current-buffer name (buffer-substring-no-properties (point-min) (point-max)))
    ""))

(defun go-to (text)
  "Put the point before TEXT, and answer its line."
  (goto-char (point-min))
  (search-forward text)
  (goto-char (match-beginning 0))
  (line-number-at-pos))

(defun open (file)
  "Visit FILE. Without a command loop, nothing else runs the hook that starts Eglot."
  (find-file (expand-file-name file command-line-default-directory))
  (run-hooks 'post-command-hook))
