export const interviewPaths = {
  today: '/interviews',
  sheet: (interviewId: string) => `/interviews/${interviewId}`,
  schedule: (customerId: string) => `/customerInterviews/${customerId}`,
  import: (customerId: string) => `/customerInterviews/${customerId}/import`,
  interviewers: (customerId: string) => `/customerInterviews/${customerId}/interviewers`,
  scales: (customerId: string) => `/customerInterviews/${customerId}/scales`,
};
